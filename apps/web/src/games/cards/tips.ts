import { askedOf } from '@flipnight/rules/cards/moves';
import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import type { Advice } from '../../session/Tip.tsx';
import type { DeckView, Words } from './deck.ts';
import { isSixth, newsOnShow } from './moment.ts';

/** What a newcomer in a seat may need told just now. */
export function adviceFor(deck: DeckView, state: State, seat: Seat | null, w: Words): Advice | null {
  if (seat === null) return null;
  const { phase, settings } = state;
  const { tips } = w.table;
  const asked = askedOf(state, seat);
  if (asked?.is === 'turn') {
    const isAtOnce = phase.is === 'picking' && state.round > 1;
    return isAtOnce
      ? { id: 'all at once', text: tips.atOnce }
      : { id: `${deck.game} turn`, text: tips.turn, isUrgent: true };
  }
  const event = newsOnShow(state);
  if (event?.type === 'drew' && event.outcome === 'kept' && isSixth(deck, event, state.hands))
    return { id: 'seven', text: tips.seven };
  const card = phase.is === 'aiming' ? phase.for !== 'bonus' && phase.card : event && 'card' in event && event.card;
  const advice = card && deck.tipFor(card, settings, w);
  return advice ? { ...advice, isUrgent: asked !== null } : null;
}
