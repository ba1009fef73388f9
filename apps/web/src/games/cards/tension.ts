import { odds } from '@flipnight/rules/cards/odds';
import type { Scoring } from '@flipnight/rules/cards/score';
import { stakesOf } from '@flipnight/rules/cards/stakes';
import type { State } from '@flipnight/rules/cards/state';
import { isAsking } from '@flipnight/rules/cards/state';

/** It tightens as somebody nears the target, with what is at stake, and with the risk. The last chase has it all. */
export function tension(scoring: Scoring, state: State): number {
  const { bySeat, chaser } = stakesOf(scoring, state);
  if (chaser !== null) return 1;
  const { phase, coming } = state;
  const nearness = bySeat.some((stake) => stake?.is === 'needs')
    ? 1.3
    : Math.max(...state.totals) / state.settings.target;
  const risk = coming?.risk ?? (isAsking(phase) ? odds(scoring, state, phase.seat).risk : 0);
  return Math.min(1, nearness * 0.5 + risk * 1.4);
}
