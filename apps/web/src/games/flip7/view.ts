import { askedOf } from '@flipnight/rules/flip7/moves';
import type { Settings as Chosen, Event, State } from '@flipnight/rules/flip7/state';
import type { GameView } from '../game.ts';
import { comment } from './commentary.ts';
import { tension, tune } from './music.ts';
import { prizes } from './prizes.ts';
import { Review } from './Review.tsx';
import { Rules, slides } from './Rules.tsx';
import { Settings } from './Settings.tsx';
import { Show } from './Show.tsx';
import { Table } from './Table.tsx';
import { cue, describe, suspense } from './telling.ts';
import { useWords, type Words } from './words/words.ts';

export const view: GameView<Chosen, State, Event, Words> = {
  useWords,
  Play: Table,
  Show,
  slides,
  comment,
  suspense,
  prizes,
  music: { tune, tension },
  Settings,
  Review,
  Rules,
  describe,
  cue,
  isMyMove: (state, seat) => askedOf(state, seat) !== null,
};
