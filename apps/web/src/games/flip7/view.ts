import { audience } from '@flipnight/rules/flip7/audience';
import { targetOf } from '@flipnight/rules/flip7/ending';
import { askedOf } from '@flipnight/rules/flip7/moves';
import type { Settings as Chosen, Event, State } from '@flipnight/rules/flip7/state';
import type { GameView } from '../game.ts';
import { comment, recap } from './commentary.ts';
import { Help, helpLine } from './Help.tsx';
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
  Help,
  helpLine,
  isLastRound: (state) => targetOf(state) === 0,
  audience: {
    ...audience,
    optionName: ({ kind }, option, { w }) => (kind === 'card' ? w.flip7.predictions[option as 'bust' | 'safe'] : null),
  },
  Show,
  slides,
  comment,
  recap,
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
