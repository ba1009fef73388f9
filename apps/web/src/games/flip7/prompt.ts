import type { Player } from '@flipnight/protocol/room';
import { askedOf } from '@flipnight/rules/flip7/moves';
import type { State } from '@flipnight/rules/flip7/state';
import { isAsking } from '@flipnight/rules/flip7/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { nameOf } from '../../ui/Avatar.tsx';
import type { Words } from './words/words.ts';

export function promptOf(
  state: State,
  players: readonly Player[],
  seat: Seat | null,
  w: Words,
  isShared = false,
): string {
  const { phase, picks = [] } = state;
  const asked = seat === null ? null : askedOf(state, seat);
  if (asked) {
    const line = asked.is === 'turn' ? w.flip7.yourTurn : w.flip7.aim[asked.card];
    const who = nameOf(item(players, asked.seat), w);
    return isShared ? (asked.is === 'turn' ? w.flip7.sharedTurn(who) : `${who}: ${line}`) : line;
  }
  if (phase.is === 'picking') return w.flip7.picking(picks.length, phase.seats.length);
  if (!isAsking(phase)) return w.flip7.roundOf(state.round, state.settings.target);

  const name = nameOf(item(players, phase.seat), w);
  return phase.is === 'turn' ? w.flip7.turnOf(name) : w.flip7.aiming(name, w.flip7.cards[phase.card]);
}

export const timeLimitOf = ({ phase }: State): number | null =>
  isAsking(phase) || phase.is === 'picking' ? phase.until : null;
