import type { Listing } from '../game.ts';
import type { Event, Settings, State } from './state.ts';

/** Until a card turns, a screen has the table as it was, and of the card only whose it is and how risky. */
export const suspense: Listing<Settings, State, Event>['suspense'] = (event) => {
  if (event.type !== 'drew') return null;
  const { seat, risk, afterShuffle, turnsAt: until } = event;
  return {
    until,
    meanwhile: (before) => ({ ...before, phase: { is: 'showing', until }, coming: { seat, risk, afterShuffle } }),
  };
};
