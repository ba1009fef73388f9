// A browser's translator swaps text nodes for its own, and React then updates, or fails to remove, nodes that are no
// longer on the page. It copes only with text that is an element's one child. So all JSX is built through here, which
// gives any other text an element to itself.
import type { ElementType, Key, ReactElement } from 'react';
import { Fragment, jsx as one, jsxs as several } from 'react/jsx-runtime';

export { Fragment };

type Props = { readonly children?: unknown };

const isText = (child: unknown): child is string | number => typeof child === 'string' || typeof child === 'number';

const boxed = (text: string | number): ReactElement | null =>
  text === '' ? null : one('x-text' as ElementType, { children: text });

/** Every child keeps its place, by which React knows it. Texts side by side go together in the first's. */
function boxTexts(children: readonly unknown[]): unknown[] {
  return children.map((child, place) => {
    if (!isText(child)) return child;
    if (isText(children[place - 1])) return null;
    const end = children.findIndex((later, at) => at > place && !isText(later));
    return boxed(children.slice(place, end < 0 ? undefined : end).join(''));
  });
}

export const jsx = (type: ElementType, props: Props, key?: Key): ReactElement =>
  one(type, type === Fragment && isText(props.children) ? { children: boxed(props.children) } : props, key);

export function jsxs(type: ElementType, props: Props, key?: Key): ReactElement {
  const children = props.children as readonly unknown[];
  if (!children.some(isText)) return several(type, props, key);
  return typeof type === 'string' && children.every(isText)
    ? one(type, { ...props, children: children.join('') }, key)
    : several(type, { ...props, children: boxTexts(children) }, key);
}

export const jsxDEV = (type: ElementType, props: Props, key: Key | undefined, hasSeveral: boolean): ReactElement =>
  (hasSeveral ? jsxs : jsx)(type, props, key);
