import type { Seat } from '../../game.ts';
import { indexesWhere, item } from '../../lists.ts';
import { racingTotals, targetOf, winnerOn } from '../ending.ts';
import type { Scoring } from '../score.ts';
import { standings } from '../score.ts';
import { bankedTotals } from '../stakes.ts';
import type { State } from '../state.ts';
import { isActive } from '../state.ts';
import { isAlly } from './thumb.ts';

/** What even the gentlest bot sees: that a stay wins the game, or leaves it to a rival who is out on a winning total. */
export function plainChoice(scoring: Scoring, state: State, seat: Seat): 'hit' | 'stay' | null {
  const others = indexesWhere(state.hands, (hand, other) => other !== seat && isActive(hand));
  if (others.some((other) => isAlly(state, seat, other)) || !scoring.mayStay(item(state.hands, seat))) return null;
  const now = standings(scoring, state);
  const winner = others.length === 0 ? winnerOn(state, now) : null;
  if (winner !== null && isAlly(state, seat, winner)) return 'stay';
  const side = state.teams?.[seat] ?? seat;
  const own = item(racingTotals(state, now), side);
  const beats = (total: number, other: number): boolean => other !== side && total >= targetOf(state) && total > own;
  return bankedTotals(scoring, state).some(beats) ? 'hit' : null;
}
