/**
 * Runs in a page, and so uses nothing from outside itself. Lists text that is clipped or covered, main controls that are
 * off the screen, and on a big screen any scrolling, or text that would be under 24 px at 1080p.
 */
export function inspect(controls: string | null): string[] {
  const SLACK = 2;
  const isBig = document.documentElement.dataset.big === 'true';
  const root = document.querySelector('dialog[open]') ?? document.body;
  const problems = new Set<string>();

  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets = [sheet];

  const spills = (inner: DOMRect, outer: DOMRect): [boolean, boolean] => {
    // A line's box is taller than its letters.
    const lead = inner.height * 0.22;
    return [
      inner.left < outer.left - SLACK || inner.right > outer.right + SLACK,
      inner.top + lead < outer.top - SLACK || inner.bottom - lead > outer.bottom + SLACK,
    ];
  };

  /** 'away' is scrolled out of view, which is no fault on a page that a hand can scroll. */
  function fate(from: Element, box: DOMRect): 'shown' | 'away' | 'clipped' {
    for (let at: Element | null = from; at && at !== document.body; at = at.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(at);
      const [across, down] = spills(box, at.getBoundingClientRect());
      const isFrame = at.matches('button, [data-part=seat], [data-part=card]');
      if (across && overflowX === 'auto' && at.querySelector(':scope > table')) return 'away';
      // Nothing scrolls to what lies above the start.
      const isAboveStart = at.scrollTop === 0 && box.top < at.getBoundingClientRect().top;
      if (down && overflowY === 'auto' && !isBig && !isAboveStart) return 'away';
      if ((across && (overflowX !== 'visible' || isFrame)) || (down && (overflowY !== 'visible' || isFrame)))
        return 'clipped';
      if (position === 'fixed') break;
    }
    const [across, down] = spills(box, new DOMRect(0, 0, innerWidth, innerHeight));
    return across ? 'clipped' : down ? 'away' : 'shown';
  }

  function isCovered(parent: Element, { left, top, width, height }: DOMRect): boolean {
    const paints = (over: Element): boolean => {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(over);
      const isPainted =
        over instanceof SVGGeometryElement || backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
      // A page scrolls under its sticky bar.
      const isBar = [over, over.parentElement, over.parentElement?.parentElement].some(
        (each) => each && getComputedStyle(each).position === 'sticky',
      );
      // A card in the air, a stamp or a spotlight is meant to lie over the table for its beat.
      const isPassing = over.closest('[data-passing]');
      return isPainted && opacity !== '0' && !isBar && !isPassing && !over.contains(parent) && !parent.contains(over);
    };
    return [0.2, 0.5, 0.8].some((share) => {
      const stack = document.elementsFromPoint(left + width * share, top + height / 2);
      return stack.slice(0, Math.max(0, stack.indexOf(parent))).some(paints);
    });
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, textContent } = texts.currentNode;
    const text = textContent?.trim().slice(0, 30);
    if (
      !text ||
      !parent?.checkVisibility({ visibilityProperty: true, opacityProperty: true }) ||
      parent.closest('.unseen, svg, option, noscript, [inert]')
    )
      continue;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    if (isBig && innerHeight === 1080 && size < 23.95) problems.add(`small (${size.toFixed(0)} px): ${text}`);
    const letters = document.createRange();
    letters.selectNode(texts.currentNode);
    // A name, or a line of somebody's own, may end in an ellipsis, so long as some of it shows.
    const shortened = parent.closest('.clip');
    if (shortened && shortened.clientWidth < Math.min(shortened.scrollWidth, size * 1.5))
      problems.add(`squeezed: ${text}`);
    for (const box of shortened ? [shortened.getBoundingClientRect()] : letters.getClientRects()) {
      const found = fate(shortened?.parentElement ?? parent, box);
      if (found === 'clipped') problems.add(`clipped: ${text}`);
      // Shouts and cheers are meant to take the title's place, and the piled cards to lie on each other.
      if (found === 'shown' && !parent.closest('header, [data-part=discards]') && isCovered(parent, box))
        problems.add(`covered: ${text}`);
    }
  }

  for (const control of root.querySelectorAll('button')) {
    const name = control.getAttribute('aria-label') ?? control.textContent ?? '';
    if (
      controls &&
      new RegExp(controls).test(name) &&
      fate(control.parentElement ?? root, control.getBoundingClientRect()) !== 'shown'
    )
      problems.add(`off the screen: ${name}`);
  }
  const main = document.querySelector('main');
  const mustFit = isBig || main?.matches('[class*=playing]');
  if (main && mustFit && main.scrollHeight > main.clientHeight + SLACK) problems.add('scrolls');
  document.adoptedStyleSheets = [];
  return [...problems];
}
