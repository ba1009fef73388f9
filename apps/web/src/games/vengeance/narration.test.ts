import { expect, test } from 'vitest';
import { w as party } from '../../testing/page.ts';
import { en as table } from '../cards/words/en.ts';
import { en } from './words/en.ts';

const { caption } = await import('./narration.ts');

const [ANN, BO, CY] = [0, 1, 2];
const w = { ...party, table: { ...table.table, ...en.table } };
const narration = (seat) => ({
  seat,
  w,
  state: { hands: Array(3).fill({ status: 'active', cards: [] }) },
  name: (of) => ['Ann', 'Bo', 'Cy'][of],
});
const swap = (from, to) => ({
  card: 'swap',
  transfers: [
    { card: '9', from, to },
    { card: '12', from: to, to: from },
  ],
});

test.each([
  ['Ann swaps their own 9 for Bo’s 12.', swap(ANN, BO), CY],
  ['Ann swaps their own 12 for Bo’s 9.', swap(BO, ANN), null],
  ['Ann swaps your 12 for 9!', swap(ANN, BO), BO],
  ['Ann swaps Cy’s 12 for Bo’s 9.', swap(BO, CY), ANN],
  ['Ann throws away their own 9.', { card: 'discard', transfers: [{ card: '9', from: ANN, to: null }] }, ANN],
  ['Ann steals 9 from Bo.', { card: 'steal', transfers: [{ card: '9', from: BO, to: ANN }] }, CY],
])('a card that moves is told from the reader’s side: %s', (line, moved, reader) => {
  expect(caption({ type: 'moved', seat: ANN, ...moved }, narration(reader))).toBe(line);
});
