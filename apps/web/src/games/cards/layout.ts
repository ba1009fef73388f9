// Where everything lies on a felt of a given size, in pixels. It is all worked out here, so a flight never measures the page.
import type { Seat } from '@flipnight/rules/game';
import { best, item, range, sum } from '@flipnight/rules/lists';
import type { Box, Pose, SeatBox, Type } from './seat-box.ts';
import { CARD_HEIGHT, cardWidthIn, clamp, fitSeat, fitSmallSeat } from './seat-box.ts';

export interface Felt extends Type {
  readonly width: number;
  readonly height: number;
}

export interface Seating {
  /** Every seat, clockwise. */
  readonly order: readonly Seat[];
  /** The last of them, if it is this screen's own. */
  readonly me: Seat | null;
  /** Who stays large if the table is crowded, beside `me`. */
  readonly featured: readonly Seat[];
}

/** The dealer's part of the table. */
export interface Middle {
  readonly deck: Pose;
  readonly discards: Pose;
  /** Where a drawn card hangs and turns, and where one lies while it is being played. */
  readonly turned: Pose;
  readonly played: Pose;
  /** For the lettering on the felt, and for a note in its place. */
  readonly print: Box;
  readonly note: Box;
  /** In a strip, a note takes the centre, and cards keep to this side of it. */
  readonly besideNote?: number;
}

export interface Layout {
  readonly seats: ReadonlyMap<Seat, SeatBox>;
  /** In a crowd: the places that are kept for those who have been brought forward. */
  readonly kept: ReadonlyMap<Seat, Box>;
  readonly middle: Middle | null;
  readonly height: number;
  readonly isCrowded: boolean;
}

const MOST_LARGE = 12;
/** A table's rows share its height in these parts. */
const SHARES = { row: 1, splitRow: 0.78, middle: 0.8, mine: 1.18, crowd: 2.3 };

const gapOf = ({ width, height }: Felt): number => clamp(3, Math.min(width, height) * 0.012, 14);

function stack({ x, y, width, height }: Box, shares: readonly number[]): Box[] {
  const part = height / sum(shares);
  return shares.map((share, row) => ({ x, y: y + part * sum(shares.slice(0, row)), width, height: part * share }));
}

/** Row by row. A short last row is stretched to the full width, unless the cells are to be alike. */
function grid(box: Box, count: number, columns: number, gap: number, stretches = true): Box[] {
  const height = box.height / Math.ceil(count / columns);
  return range(count).map((cell) => {
    const row = Math.floor(cell / columns);
    const inRow = Math.min(columns, count - row * columns);
    const width = box.width / (stretches ? inRow : columns);
    const x = box.x + (box.width - width * inRow) / 2 + (cell % columns) * width;
    return { x: x + gap / 2, y: box.y + row * height + gap / 2, width: width - gap, height: height - gap };
  });
}

function stripOf({ x, y, width, height }: Box): Middle {
  const pile = Math.min((height * 0.84) / CARD_HEIGHT, width * 0.21);
  const middle = y + height / 2;
  const edge = pile / 2 + width * 0.035;
  const side = Math.max(edge + pile * 0.75, width * 0.26);
  const centre = x + width / 2;
  return {
    deck: { x: x + edge, y: middle, width: pile, turn: -3 },
    discards: { x: x + width - edge, y: middle, width: pile * 0.9, turn: 0 },
    turned: {
      x: centre,
      y: middle + height * 0.06,
      width: Math.min((height * 1.45) / CARD_HEIGHT, width * 0.42),
      turn: 0,
    },
    played: { x: centre, y: middle, width: Math.min((height * 0.98) / CARD_HEIGHT, width * 0.3), turn: 4 },
    print: { x: x + side, y, width: width - 2 * side, height },
    note: { x: x + side + width * 0.04, y, width: width * 0.95 - side, height },
    besideNote: x + side * 0.56,
  };
}

function columnOf({ x, y, width, height }: Box): Middle {
  const centre = x + width / 2;
  const pile = Math.min(width * 0.6, (height * 0.34) / CARD_HEIGHT);
  const large = Math.min(width * 0.92, (height * 0.5) / CARD_HEIGHT);
  const print = { x, y, width, height: height * 0.31 };
  return {
    deck: { x: centre, y: y + height * 0.52, width: pile, turn: -3 },
    discards: { x: centre, y: y + height * 0.86, width: pile * 0.66, turn: 0 },
    turned: { x: centre, y: y + height * 0.56, width: large, turn: 0 },
    played: { x: centre, y: y + height * 0.54, width: large * 0.86, turn: 4 },
    print,
    note: print,
  };
}

type Placed = readonly (readonly [Seat, SeatBox])[];
interface Part {
  readonly placed: Placed;
  readonly middle: Middle;
}

const seated = (seats: readonly Seat[], cells: readonly Box[], felt: Felt): Placed =>
  seats.map((seat, place) => [seat, fitSeat(item(cells, place), felt, item(cells, 0))]);

/** The others in rows, then the dealer's strip, then one seat across the foot. */
function upright(box: Box, others: readonly Seat[], last: Seat | null, felt: Felt): Part {
  const gap = gapOf(felt);
  const ways = [1, 2, 3].slice(0, Math.max(1, others.length)).map((columns): Part => {
    const rows = Math.ceil(others.length / columns) * (columns > 1 ? SHARES.splitRow : SHARES.row);
    const parts = stack(box, [rows, SHARES.middle, last === null ? 0 : SHARES.mine]);
    return {
      placed: [
        ...seated(others, grid(item(parts, 0), others.length, columns, gap), felt),
        ...(last === null ? [] : seated([last], grid(item(parts, 2), 1, 1, gap), felt)),
      ],
      middle: stripOf(item(parts, 1)),
    };
  });
  return best(ways, ({ placed: [first] }) => (first && isRoomy(first[1], felt) ? cardWidthIn(first[1].cards, 4) : 0));
}

/** Up the left side and down the right, round the dealer's column. */
function around(box: Box, order: readonly Seat[], felt: Felt): Part {
  const isAlone = order.length === 1;
  const column = Math.min(box.width * (isAlone ? 0.34 : 0.2), box.height * 0.62);
  const side = isAlone ? box.width - column : (box.width - column) / 2;
  const left = order.slice(0, Math.floor(order.length / 2)).toReversed();
  const right = order.slice(left.length);
  const row = Math.min(box.height / right.length, side);
  const down = (seats: readonly Seat[], x: number): Placed => {
    const height = row * seats.length;
    const part = { x, y: box.y + (box.height - height) / 2, width: side, height };
    return seated(seats, grid(part, seats.length, 1, gapOf(felt)), felt);
  };
  return {
    placed: [...down(left, box.x), ...down(right, box.x + box.width - side)],
    middle: columnOf({ ...box, x: box.x + (isAlone ? 0 : side), width: column }),
  };
}

const isRoomy = ({ width, height }: Box, { least }: Felt): boolean => width >= least * 12.5 && height >= least * 4.2;

function smallCells(box: Box, count: number, felt: Felt): Box[] {
  const ways = range(count).map((more) => grid(box, count, more + 1, gapOf(felt) * 0.7, false));
  return best(ways, ([first]) => (first ? Math.min(first.width / 1.4, first.height) : 0));
}

/** Everybody has a small seat that never moves, and a few are brought forward. */
function crowd(box: Box, { order, me, featured }: Seating, felt: Felt, isWide: boolean): Layout {
  const others = order.filter((seat) => seat !== me);
  const half = Math.ceil(others.length / 2);
  const side = box.width * (me === null ? 0.33 : 0.28);
  const rows = stack(box, [SHARES.crowd, SHARES.splitRow + SHARES.middle + (me === null ? 0 : SHARES.mine)]);
  const cells = isWide
    ? [
        ...smallCells({ ...box, width: side }, half, felt),
        ...smallCells({ ...box, x: box.x + box.width - side, width: side }, others.length - half, felt),
      ]
    : smallCells(item(rows, 0), others.length, felt);
  const front = isWide ? { ...box, x: box.x + side, width: box.width - 2 * side } : item(rows, 1);
  const last = me ?? (isWide ? (featured.at(-1) ?? null) : null);
  const { placed, middle } = upright(
    front,
    featured.filter((seat) => seat !== last),
    last,
    felt,
  );
  return {
    seats: new Map([
      ...others.map((seat, place) => [seat, fitSmallSeat(item(cells, place), felt)] as const),
      ...placed,
    ]),
    kept: new Map(featured.map((seat) => [seat, item(cells, others.indexOf(seat))])),
    middle,
    height: felt.height,
    isCrowded: true,
  };
}

const layoutFrom = ({ placed, middle }: Part, { height }: Felt): Layout => ({
  seats: new Map(placed),
  kept: new Map(),
  middle,
  height,
  isCrowded: false,
});

/** `hasFront` is false on a shared device, where no seat is drawn larger unless the table is crowded. */
export function layoutOf(felt: Felt, seating: Seating, hasFront = true): Layout {
  const box = { x: 0, y: 0, width: felt.width, height: felt.height };
  const { order } = seating;
  const me = hasFront ? seating.me : null;
  const isWide = felt.width > felt.height * 1.25;
  if (order.length > MOST_LARGE) return crowd(box, seating, felt, isWide);
  const part = isWide
    ? around(box, order, felt)
    : upright(
        box,
        order.filter((seat) => seat !== me),
        me,
        felt,
      );
  const fits = order.length <= 4 || part.placed.every(([, seat]) => isRoomy(seat, felt));
  return fits ? layoutFrom(part, felt) : crowd(box, seating, felt, isWide);
}

/** One hand, for a phone that is a controller. */
export function handLayout(felt: Felt, me: Seat): Layout {
  const parts = stack({ x: 0, y: 0, width: felt.width, height: felt.height }, [1, 2.6]);
  const strip = item(parts, 0);
  const placed = seated([me], grid(item(parts, 1), 1, 1, gapOf(felt)), felt);
  return layoutFrom({ placed, middle: { ...stripOf(strip), print: strip, note: strip } }, felt);
}

/** Every seat with cards large enough to tap, on a felt that scrolls. */
export function spreadLayout(felt: Felt, order: readonly Seat[]): Layout {
  const columns = clamp(1, Math.floor(felt.width / (felt.least * 13.5)), 5);
  const rows = Math.ceil(order.length / columns);
  const height = Math.max(felt.height, rows * Math.max(felt.least * 10, (felt.width / columns) * 0.55));
  const cells = grid({ x: 0, y: 0, width: felt.width, height }, order.length, columns, gapOf(felt));
  return { seats: new Map(seated(order, cells, felt)), kept: new Map(), middle: null, height, isCrowded: false };
}

/** Where the winner's seat is brought, under the line that tells how they won. */
export function winnersPlace(felt: Felt): { readonly seat: SeatBox; readonly headline: Box } {
  const width = Math.min(felt.width * 0.94, felt.height * 1.7);
  const height = Math.min(felt.height * 0.7, width * 0.85);
  const above = Math.min(felt.height * 0.24, width * 0.4);
  const [x, y] = [(felt.width - width) / 2, (felt.height - height - above) / 2];
  return {
    seat: fitSeat({ x, y: y + above, width, height }, felt),
    headline: { x: felt.width * 0.03, y, width: felt.width * 0.94, height: above },
  };
}
