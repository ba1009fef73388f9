import { isRacing } from '@flipnight/rules/flip-hop/race';
import type { Settings as Chosen, Event, State } from '@flipnight/rules/flip-hop/state';
import { canVote } from '@flipnight/rules/flip-hop/vote';
import type { GameView } from '../games.ts';
import { Review } from './Review.tsx';
import { Rules } from './Rules.tsx';
import { Settings } from './Settings.tsx';
import { Table } from './Table.tsx';
import { cue, describe } from './telling.ts';
import { WarmUp } from './WarmUp.tsx';

export const view: GameView<Chosen, State, Event> = {
  Table,
  Settings,
  WarmUp,
  together: { mode: 'race' },
  Review,
  Rules,
  describe,
  cue,
  isMyMove: (state, seat) =>
    isRacing(state, seat) || canVote(state, seat) || (state.phase.is === 'ready' && state.flipper === seat),
};
