import { askedOf } from '@flipnight/rules/flip7/moves';
import type { Settings as Chosen, Event, State } from '@flipnight/rules/flip7/state';
import type { GameView } from '../game.ts';
import { Review } from './Review.tsx';
import { Rules } from './Rules.tsx';
import { Settings } from './Settings.tsx';
import { Table } from './Table.tsx';
import { cue, describe } from './telling.ts';
import { useWords, type Words } from './words/words.ts';

export const view: GameView<Chosen, State, Event, Words> = {
  useWords,
  Play: Table,
  Settings,
  Review,
  Rules,
  describe,
  cue,
  isMyMove: (state, seat) => askedOf(state, seat) !== null,
};
