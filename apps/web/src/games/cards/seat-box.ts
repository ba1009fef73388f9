// The inside of one seat: its plate, and how its cards use the rest.
import { best, item, range } from '@flipnight/rules/lists';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A card, by its centre. `turn` is in degrees. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly turn: number;
}

/** The size of text that the reader has asked for, and the least that this screen can be read at. */
export interface Type {
  readonly rem: number;
  readonly least: number;
  /** The same for an action card's name, which its picture backs up. */
  readonly fine: number;
}

export interface SeatBox extends Box {
  /** Where the plate with the character, name and total is. A small seat's has no tag, and a tiny one's no name. */
  readonly shape: 'above' | 'narrow' | 'beside' | 'small' | 'tiny';
  readonly text: number;
  readonly pad: number;
  /** Its height, or its width where it is beside the cards. */
  readonly plate: number;
  /** The character's size. It may reach down behind the cards. */
  readonly figure: number;
  readonly cards: Box;
}

export const CARD_HEIGHT = 2.2 / 1.6;
const PITCH = 1.05;
/** The bar along a seat's foot, with the space over it, in the seat's text size. */
const BAR = 0.45;

export const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

/** Large text takes room from the cards, but only so much. */
export const enlargementOf = (rem: number): number => clamp(1, rem / 16, 1.35);

const widthInRows = ({ width, height }: Box, count: number, rows: number): number =>
  Math.max(1, Math.min(width / (Math.ceil(count / rows) * PITCH), height / (rows * CARD_HEIGHT + (rows - 1) * 0.06)));

/** A second row must earn its place. */
const rowsIn = (box: Box, count: number): number =>
  best([1, 2, 3], (rows) => widthInRows(box, count, rows) * 0.88 ** rows);

export const cardWidthIn = (box: Box, count: number): number => widthInRows(box, count, rowsIn(box, count));

function withPlate(
  box: Box,
  shape: SeatBox['shape'],
  text: number,
  pad: number,
  plate: number,
  figure: number,
): SeatBox {
  const [left, top] = shape === 'beside' ? [plate, 0] : [0, plate];
  const cards = {
    x: box.x + pad + left,
    y: box.y + pad + top,
    width: box.width - 2 * pad - left,
    height: box.height - 2 * pad - top - text * BAR,
  };
  return { ...box, shape, text, pad, plate, figure, cards };
}

/** The plate goes wherever it leaves the larger cards. Seats that are to look alike are all fitted `like` one. */
export function fitSeat(box: Box, { rem, least }: Type, like = box): SeatBox {
  const { width, height } = like;
  const pad = clamp(2, Math.min(width, height) * 0.03, 16);
  const textOf = (natural: number, most: number): number => clamp(least, Math.max(natural, rem * 0.92), most);
  const text = textOf(Math.min(height * 0.115, width / 19), Math.min(height * 0.2, width / 14.5));
  const spare = height - 2 * pad - text * BAR - (width / 5 / PITCH) * CARD_HEIGHT * 1.25;
  const top = clamp(text * 2.25, spare, text * 3.8);
  const side = textOf(Math.min(height * 0.2, width / 24), Math.min(height * 0.25, (width / 25) * enlargementOf(rem)));
  const figure = clamp(side * 2.4, height - 2 * pad - side * 2, side * (width > side * 26 ? 3.3 : 2.9));
  const ways = (of: Box): SeatBox[] => [
    width < text * 17
      ? withPlate(of, 'narrow', text, pad, text * 2.15, text * 2.1)
      : withPlate(of, 'above', text, pad, top, top * 1.12),
    withPlate(of, 'beside', side, pad, figure + side * (width > least * 28 ? 7.3 : 6.6), figure),
  ];
  // Where five cards are small either way, the few that a hand usually has count for more.
  const usual = cardWidthIn(item(ways(like), 0).cards, 5) < least * 4.2 ? 3 : 5;
  const { shape } = best(
    ways(like),
    (way) => cardWidthIn(way.cards, usual) * (way.shape !== 'beside' ? 1 : width > height * 2.6 ? 1.12 : 0),
  );
  return best(ways(box), (way) => Number(way.shape === shape));
}

export function fitSmallSeat(box: Box, { least }: Type): SeatBox {
  const hasName = box.width >= least * 6.4 && box.height >= least * 3.8;
  const text = Math.max(
    least,
    hasName ? Math.min(box.width / 8.4, box.height / 5.4) : Math.min(box.width / 4.2, box.height / 3.4),
  );
  return withPlate(
    box,
    hasName ? 'small' : 'tiny',
    text,
    clamp(1, box.height * 0.03, 6),
    text * (hasName ? 2.25 : 1.55),
    text * (hasName ? 1.9 : 1.45),
  );
}

/** Cards shrink, and take a second row, but never hide one another. Each lies a little askew, by its `tilt`. */
export function posesIn(box: Box, tilts: readonly number[], most: number, isCentred: boolean): Pose[] {
  const count = tilts.length;
  const width = Math.min(most, cardWidthIn(box, count));
  const rows = Math.ceil(count / Math.max(1, Math.floor(box.width / (width * PITCH) + 0.001)));
  const across = Math.ceil(count / rows);
  return range(count).map((place) => {
    const row = Math.floor(place / across);
    const inRow = Math.min(across, count - row * across);
    const start = box.x + (isCentred ? (box.width - inRow * width * PITCH) / 2 : 0);
    return {
      x: start + ((place % across) + 0.5) * width * PITCH,
      y: box.y + box.height / 2 + (row - (rows - 1) / 2) * width * (CARD_HEIGHT + 0.06),
      width,
      turn: tilts[place] ?? 0,
    };
  });
}

/** An action card's name is set at this share of its width. */
const NAME = 0.15;

export const hasRoomForName = ({ width }: Pose, { fine }: Type): boolean => width * NAME >= fine;

export const boxStyle = ({
  x,
  y,
  width,
  height,
}: Box): { left: number; top: number; width: number; height: number } => ({
  left: x,
  top: y,
  width,
  height,
});

export const boxOf = ({ x, y, width }: Pose): Box => ({
  x: x - width / 2,
  y: y - (width * CARD_HEIGHT) / 2,
  width,
  height: width * CARD_HEIGHT,
});
