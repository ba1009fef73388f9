import type { Record7 } from '@flipnight/rules/flip7/awards';
import { awards } from '@flipnight/rules/flip7/awards';
import type { Prize } from '../game.ts';
import type { Words } from './words/words.ts';

export const prizes = (record: Record7, { flip7: { awards: say } }: Words): Prize[] =>
  awards(record).map(({ kind, seat, figure }) => ({ seat, title: say[kind].title, why: say[kind].why(figure) }));
