import type { Player } from '@flipnight/protocol/people/state';
import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import type { Words } from '../deck.ts';
import { sidesIn } from '../ScoreSheet.tsx';

export interface Side {
  readonly player: Player;
  /** Any one of its seats, which all have its chance. */
  readonly seat: Seat;
}

/** Those who can win: the teams, or else the players. */
export const sidesOf = (state: State, players: readonly Player[], w: Words): Side[] =>
  sidesIn(state, players, w).map((player, side) => ({ player, seat: state.teams?.indexOf(side) ?? side }));
