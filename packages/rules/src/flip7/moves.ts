import type { Seat } from '../game.ts';
import { item } from '../lists.ts';
import { type Asking, isActive, isAsking, type State } from './state.ts';

/** The question that this seat may answer now. Buttons, bots and the server all ask here. */
export const askedOf = ({ phase }: State, seat: Seat): Asking | null =>
  isAsking(phase) && phase.seat === seat ? phase : null;

export function canQueueStay(state: State, seat: Seat): boolean {
  const playing = state.phase.is !== 'scored' && state.phase.is !== 'won';
  return playing && isActive(item(state.hands, seat)) && askedOf(state, seat)?.is !== 'turn';
}
