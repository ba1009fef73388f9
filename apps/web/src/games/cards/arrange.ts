import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { DeckView } from './deck.ts';
import type { Layout, Middle } from './layout.ts';
import type { Lying } from './lying.ts';
import { byPlace } from './lying.ts';
import type { Pose, SeatBox } from './seat-box.ts';
import { cardWidthIn, clamp, posesIn } from './seat-box.ts';

export interface Posed extends Lying {
  readonly pose: Pose;
  /** Of the two that bust a hand: the one that was there, and the one that came. */
  readonly twin?: 'first' | 'second';
}

/** On an upright table, a rival's cards are at most this share of my own. */
const RIVALS_SHARE = 0.88;

const tiltOf = (id: number): number => ((id * 7) % 5) * 0.9 - 1.8;

export const isSmall = ({ shape }: SeatBox): boolean => shape === 'small' || shape === 'tiny';

/** A repeat lies next to the number that it met. */
function withTwins({ scoring: { deck } }: DeckView, cards: readonly Lying[]): Omit<Posed, 'pose'>[] {
  const numbers = cards.filter(({ card }) => deck.isNumber(card));
  const second = numbers.at(-1);
  const first =
    second && numbers.findLast((each) => each !== second && deck.worthOf(each.card) === deck.worthOf(second.card));
  if (!first) return [...cards];
  return cards.flatMap((each): Omit<Posed, 'pose'>[] =>
    each === first
      ? [
          { ...first, twin: 'first' },
          { ...second, twin: 'second' },
        ]
      : each === second
        ? []
        : [each],
  );
}

/** With a note in a strip, the cards in the middle make way for it. A drawn card keeps to the place that it rose to. */
export function makingWay(middle: Middle, hasNote: boolean, hadNote: boolean): Middle {
  const { besideNote: x, played, turned, deck } = middle;
  if (x === undefined) return middle;
  const width = Math.min(played.width, deck.width * 1.15);
  return {
    ...middle,
    played: hasNote ? { ...played, x, width } : played,
    turned: hadNote ? { ...turned, x, y: played.y, width: width * 1.15 } : turned,
  };
}

/** Gives every card its place. Hands of up to five all have cards of one size, which is larger while they are few. */
export function arrange(
  deck: DeckView,
  { hands }: State,
  cards: readonly Lying[],
  { seats, middle }: Layout,
  me: Seat | null,
): Posed[] {
  const at = byPlace(cards);
  const large = [...seats].filter(([, box]) => !isSmall(box));
  const usual = middle ? clamp(3, Math.max(...large.map(([seat]) => at(seat).length)), 5) : 3;
  const mine = me === null ? undefined : seats.get(me);
  const others = large.filter(([seat]) => seat !== me).map(([, box]) => cardWidthIn(box.cards, usual));
  const isInFront = mine && large.some(([, box]) => box.height < mine.height - 1);
  const most = Math.min(
    ...others,
    isInFront ? cardWidthIn(mine.cards, usual) * RIVALS_SHARE : Number.POSITIVE_INFINITY,
  );

  const inHands = [...seats].flatMap(([seat, box]) => {
    const held: Omit<Posed, 'pose'>[] = item(hands, seat).status === 'bust' ? withTwins(deck, at(seat)) : at(seat);
    const tilts = held.map(({ id, twin, isWaiting }) =>
      twin ? (twin === 'first' ? -5 : 7) : isWaiting ? 8 : tiltOf(id),
    );
    const limit = isSmall(box) ? cardWidthIn(box.cards, 4) : seat === me ? cardWidthIn(box.cards, usual) : most;
    const poses = posesIn(box.cards, tilts, limit, box.shape !== 'beside');
    return held.map((each, place) => ({ ...each, pose: item(poses, place) }));
  });
  if (!middle) return inHands;
  const { played, discards } = middle;
  return [
    ...inHands,
    ...at('middle').map((each, place, { length }) => {
      const lean = place - (length - 1) / 2;
      const width = played.width / (length > 1 ? 1.5 : 1);
      return { ...each, pose: { ...played, width, x: played.x + lean * width * 0.86, turn: played.turn + lean * 12 } };
    }),
    ...at('discards').map((each) => ({ ...each, pose: { ...discards, turn: tiltOf(each.id) * 5 } })),
  ];
}
