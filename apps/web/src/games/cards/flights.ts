import { beatMs } from '@flipnight/rules/cards/pace';
import type { State } from '@flipnight/rules/cards/state';
import { animate } from '../../ui/motion.ts';
import type { Posed } from './arrange.ts';
import type { Middle } from './layout.ts';
import type { Pose } from './seat-box.ts';
import { clamp } from './seat-box.ts';

const SETTLE = 'cubic-bezier(.3,.6,.35,1.25)';
const SETTLE_MS = 260;
const SHUFFLE_ALONG_MS = 260;
const SWEEP_MS = 480;
const CARRY_MS = 1000;
/** Where cards come faster than one in this long, they go straight from the deck to their seats. */
const LEAST_TO_TURN_MS = 200;

/** The transform that puts a card whose place is `home` at another pose. */
export const toward = (home: Pose, { x, y, width, turn }: Pose, across = 1): string =>
  `translate(${x - home.x}px, ${y - home.y}px) rotate(${turn}deg) scale(${(across * width) / home.width}, ${width / home.width})`;

export interface Timing {
  /** Whether a drawn card is held up for all to see. */
  readonly isHeldUp: boolean;
  /** From its turning: until it is face up, until it sets off, and until it has landed. */
  readonly faceUp: number;
  readonly leaves: number;
  readonly lands: number;
}

/** A card's journey fits the beat that the room gives it. */
export function timingOf(state: State): Timing {
  const { event } = state.news;
  const isDealing = state.lastTurn === null;
  const plain = beatMs(state, isDealing ? 'dealt' : 'kept');
  if (plain < LEAST_TO_TURN_MS) return { isHeldUp: false, faceUp: 0, leaves: 0, lands: 240 };
  const beat = event.type === 'drew' && event.outcome !== 'kept' ? beatMs(state, event.outcome) : plain;
  const haste = clamp(0.6, plain / 500, 1);
  const faceUp = 170 * haste;
  const leaves = faceUp + clamp(40, beat * 0.28, 420);
  return { isHeldUp: true, faceUp, leaves, lands: leaves + 240 * haste };
}

const moving = new WeakMap<Element, Animation | undefined>();

/** A card's new flight ends its last. With two at once, the compositor hands both back to the page's thread. */
function move(
  card: Element | null,
  frames: Keyframe[] | PropertyIndexedKeyframes,
  options: KeyframeAnimationOptions,
): void {
  if (!card) return;
  moving.get(card)?.cancel();
  moving.set(card, animate(card, frames, options));
}

/** The large face turns over, is seen, and flies to where the card itself then takes over and settles. */
function deal(face: Element | null, card: Element | null, to: Pose, { deck, turned }: Middle, timing: Timing): void {
  const { faceUp, leaves, lands } = timing;
  if (!timing.isHeldUp) {
    move(card, { transform: [toward(to, { ...deck, width: to.width }), toward(to, to)] }, { duration: lands });
    return;
  }
  const at = (ms: number, transform: string, easing = 'ease-out'): Keyframe => ({
    offset: ms / lands,
    transform,
    easing,
    opacity: 1,
  });
  const raised = { ...turned, width: turned.width * 1.08, turn: -2 };
  const dropped = { ...to, width: to.width * 1.14, turn: to.turn + 5 };
  animate(
    face,
    [
      at(0, toward(turned, turned, 0.01)),
      at(faceUp * 0.4, toward(turned, raised, 0.01)),
      at(faceUp, toward(turned, raised)),
      at(leaves, toward(turned, turned), 'cubic-bezier(.5,0,.7,.8)'),
      at(lands, toward(turned, dropped)),
    ],
    { duration: lands, easing: 'linear' },
  );
  const whole = { duration: lands + SETTLE_MS, easing: 'linear' };
  const landed = lands / whole.duration;
  animate(card, { opacity: [0, 0, 1, 1], offset: [0, landed, landed, 1] }, whole);
  const transform = toward(to, dropped);
  move(card, [{ transform }, { transform, offset: landed, easing: SETTLE }, { transform: toward(to, to) }], whole);
}

/** A card that changes hands is lifted, and carried over in a curve, so that two that are swapped pass each other. */
function carry(card: Element | null, from: Pose, to: Pose, duration: number): void {
  const width = Math.max(from.width, to.width) * 1.35;
  const over = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * 0.2,
    y: (from.y + to.y) / 2 - (to.x - from.x) * 0.12,
    width,
    turn: 12,
  };
  move(
    card,
    [
      { transform: toward(to, from), easing: 'ease-out' },
      { transform: toward(to, { ...from, width, turn: -8 }), offset: 0.25, easing: 'ease-in' },
      { transform: toward(to, over), offset: 0.6, easing: SETTLE },
      { transform: toward(to, to) },
    ],
    { duration, easing: 'linear' },
  );
}

const isSame = (one: Pose, other: Pose): boolean => one.x === other.x && one.y === other.y && one.width === other.width;

export interface Change {
  readonly before: readonly Posed[];
  readonly after: readonly Posed[];
  /** The id of a card that has just been turned. */
  readonly drawn: number | undefined;
  readonly middle: Middle | null;
  readonly state: State;
}

/** Every card is drawn where it belongs at once, and then flown there from where it was. */
export function fly(felt: HTMLElement, { before, after, drawn, middle, state }: Change): void {
  const were = new Map(before.map((each) => [each.id, each]));
  const timing = timingOf(state);
  const carrying = clamp(
    350,
    'transfers' in state.news.event ? beatMs(state, 'robbed') * 0.6 : beatMs(state, 'aimed') * 0.8,
    CARRY_MS,
  );
  let swept = 0;
  for (const { id, pose, place } of after) {
    const was = were.get(id);
    if (id !== drawn && (!was || isSame(was.pose, pose))) continue;
    const card = felt.querySelector(`[data-id="${id}"]`);
    if (!was) {
      if (middle) deal(felt.querySelector('[data-part=turned]'), card, pose, middle, timing);
      else animate(card, { opacity: [0, 1] }, { duration: SHUFFLE_ALONG_MS });
    } else if (was.place !== place && place !== 'discards')
      carry(card, was.pose, pose, was.place === 'middle' ? carrying * 0.7 : carrying);
    else {
      const isSwept = was.place !== place;
      // A hand that a card wipes out stays until that card has landed on it.
      const delay = isSwept ? (drawn === undefined ? 0 : timing.lands) + 35 * swept++ : 0;
      move(
        card,
        { transform: [toward(pose, was.pose), toward(pose, pose)] },
        { duration: isSwept ? SWEEP_MS : SHUFFLE_ALONG_MS, delay, fill: 'backwards', easing: 'ease-in-out' },
      );
    }
  }
}
