import { askedOf } from '@flipnight/rules/cards/moves';
import type { State } from '@flipnight/rules/cards/state';
import { isAsking } from '@flipnight/rules/cards/state';
import type { Narration } from '../game.ts';
import type { DeckView, Words } from './deck.ts';
import { cardName } from './deck.ts';
import { isPlayedOut, seatUp } from './seats.ts';

/** Whose move it is. */
export function promptOf(deck: DeckView, { state, seat, name, w }: Narration<State, Words>, isShared = false): string {
  const { phase, coming, picks = [] } = state;
  const { table } = w;
  const asked = seat === null ? null : askedOf(state, seat);
  if (asked) {
    const line = asked.is === 'turn' ? table.yourTurn : (table.aim[asked.for ?? asked.card] ?? '');
    return isShared
      ? asked.is === 'turn'
        ? table.sharedTurn(name(asked.seat))
        : `${name(asked.seat)}: ${line}`
      : line;
  }
  switch (phase.is) {
    case 'picking':
      return `${seat === null ? `${table.everybodyChooses} ` : ''}${table.picking(picks.length, phase.seats.length)}`;
    case 'turn':
      return table.turnOf(name(phase.seat));
    case 'aiming':
      return deck.choosing?.(phase, name(phase.seat), w) ?? table.aiming(name(phase.seat), cardName(phase.card, w));
    case 'scored':
    case 'won':
      return table.afterRound(state.round);
    case 'showing': {
      if (state.lastTurn === null && !state.hitters?.length)
        return state.run ? table.print.round(state.round) : table.say.roundBegan(state.round, name(state.dealer));
      if (coming) return table.cardFor(name(coming.seat));
      if (isPlayedOut(state)) return table.say.scored.nobodyActive;
      const { event } = state.news;
      const up = seatUp(state);
      if (up === null) return table.print.round(state.round);
      if (event.type === 'drew') return table.cardFor(name(up));
      if (event.type === 'chose' || event.type === 'madeToStay') return `${name(up)}: ${table.status.stayed}`;
      return 'card' in event ? `${name(up)}: ${cardName(event.card, w)}` : name(up);
    }
  }
}

export const timeLimitOf = ({ phase }: State): number | null =>
  isAsking(phase) || phase.is === 'picking' ? phase.until : null;
