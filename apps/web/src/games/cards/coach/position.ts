import type { Match } from '@flipnight/protocol/match/state';
import type { Position } from '@flipnight/room/hosting/opening';
import { askedOf } from '@flipnight/rules/cards/moves';
import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';

/** A moment of a finished game as one to play on from: with no timer, at a brisk pace, and with fresh cards. */
export function positionOf({ players, teams }: Match<State>, { run: __, ...state }: State, seat: Seat): Position {
  const { daily: _, ...settings } = state.settings;
  const { phase } = state;
  const again: State = {
    ...state,
    settings: { ...settings, turnSeconds: 0, pace: 'fast' },
    phase: 'since' in phase ? { ...phase, until: null } : phase,
    queued: [],
  };
  return { players, teams, seat, state: again, at: askedOf(state, seat)?.since ?? 0 };
}
