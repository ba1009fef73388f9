import type { Aiming, State } from '@flipnight/rules/cards/state';
import { isSeat, seatAimedAt } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item, range } from '@flipnight/rules/lists';
import type { Posed } from './arrange.ts';
import { arrange, isSmall, makingWay } from './arrange.ts';
import type { DeckView } from './deck.ts';
import type { Felt, Layout, Seating } from './layout.ts';
import { handLayout, layoutOf, spreadLayout, winnersPlace } from './layout.ts';
import type { Laid } from './lying.ts';
import type { SeatBox } from './seat-box.ts';
import { clamp } from './seat-box.ts';
import { seatsAfter } from './seats.ts';
import { winnerIn } from './stake-words.ts';

/** How one screen looks at the table. */
export interface Viewpoint {
  /** The seat whose hand is this screen's just now, and all that it plays. */
  readonly me: Seat | null;
  readonly own: readonly Seat[];
  /** `hand` is my seat alone, and `spread` every seat at a size to tap, on a felt that scrolls. */
  readonly mode: 'table' | 'hand' | 'spread';
  readonly asked: Aiming | null;
  /** Whether there is a note now, and whether there was as the latest card rose. */
  readonly hasNote: boolean;
  readonly hadNote: boolean;
  /** Who is large, if the table is crowded. */
  readonly featured: readonly Seat[];
}

export interface WorkedSum {
  readonly text: string;
  readonly size: number;
  readonly height: number;
}

export interface Scene {
  readonly mode: Viewpoint['mode'];
  readonly order: readonly Seat[];
  readonly layout: Layout;
  readonly cards: readonly Posed[];
  readonly sums: ReadonlyMap<Seat, WorkedSum>;
}

const LEAST_TO_TAP = 26;
/** A letter of a worked sum is about this wide. */
const LETTER = 0.47;

const layouts = new WeakMap<Felt, { readonly of: string; readonly layout: Layout }>();

/** Seats keep their places, so from one card to the next their boxes are the very same. */
function usualLayout(felt: Felt, seating: Seating, hasFront: boolean): Layout {
  const known = layouts.get(felt);
  const keyOf = (isCrowded?: boolean): string =>
    [seating.order, seating.me, hasFront, isCrowded && seating.featured].join(' ');
  if (known?.of === keyOf(known?.layout.isCrowded)) return known.layout;
  const layout = layoutOf(felt, seating, hasFront);
  layouts.set(felt, { of: keyOf(layout.isCrowded), layout });
  return layout;
}

/** Between rounds, each hand that has the room shows its working, and this device's own always do. */
function sumOf(
  deck: DeckView,
  state: State,
  seat: Seat,
  box: SeatBox,
  isOwn: boolean,
  { least }: Felt,
): WorkedSum | null {
  const hand = item(state.hands, seat);
  if (hand.status === 'bust' || hand.cards.length === 0 || isSmall(box)) return null;
  const text = deck.workedSum(hand, state.settings);
  const size = clamp(least, box.cards.width / (text.length * LETTER), box.text * 1.1);
  const height = size * 1.15 * Math.ceil((text.length * LETTER * size) / box.cards.width - 0.01) + 2;
  return text.includes(' ') && (isOwn || height < box.cards.height * 0.3) ? { text, size, height } : null;
}

/** Where everything lies for one state, on one screen. */
export function sceneOf(deck: DeckView, laid: Laid, felt: Felt, view: Viewpoint): Scene {
  const { state, cards: lying } = laid;
  const { me, own, mode, asked, featured } = view;
  const count = state.hands.length;
  const isShared = own.length > 1;
  const order = me === null || isShared ? range(count) : [...seatsAfter(me, count), me];
  const winner = winnerIn(state);
  const plain =
    mode === 'spread'
      ? spreadLayout(felt, order)
      : mode === 'hand' && me !== null
        ? handLayout(felt, me)
        : usualLayout(felt, { order, me, featured }, !isShared);

  const seats = new Map(plain.seats);
  const isCrowning = winner !== null && mode === 'table';
  if (isCrowning) seats.set(winner, winnersPlace(felt).seat);
  const sums = new Map<Seat, WorkedSum>();
  for (const [seat, box] of state.phase.is === 'scored' ? seats : []) {
    const sum = sumOf(deck, state, seat, box, own.includes(seat), felt);
    if (!sum) continue;
    sums.set(seat, sum);
    seats.set(seat, { ...box, cards: { ...box.cards, height: box.cards.height - sum.height } });
  }
  const layout = { ...plain, seats, middle: plain.middle && makingWay(plain.middle, view.hasNote, view.hadNote) };
  const shown = mode === 'hand' ? lying.filter(({ place }) => place === me) : lying;
  const cards = arrange(deck, state, shown, layout, isCrowning ? winner : isShared && !plain.isCrowded ? null : me);

  const isTooSmall = asked?.targets.some((target) => {
    const box = seats.get(seatAimedAt(target));
    if (isSeat(target)) return !box || isSmall(box);
    return !box || cards.some(({ place, pose }) => place === target.seat && pose.width < LEAST_TO_TAP);
  });
  if (isTooSmall && mode === 'table') return sceneOf(deck, laid, felt, { ...view, mode: 'spread' });
  return { mode, order: order.filter((seat) => seats.has(seat)), layout, cards, sums };
}
