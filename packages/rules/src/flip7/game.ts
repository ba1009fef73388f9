import type { CardGame } from '../cards/game.ts';
import { cardGame } from '../cards/game.ts';
import { cardRuns } from '../cards/run.ts';
import type { Event } from '../cards/state.ts';
import { botAnswer, safeAnswer } from './bots.ts';
import { DECK } from './deck.ts';
import { listing } from './listing.ts';
import { variant } from './variant.ts';

const upgradeEvent = (event: Event): Event =>
  event.type === 'drew' ? { ...event, risk: event.risk ?? 0, turnsAt: event.turnsAt ?? 0 } : event;

export const flip7: CardGame = {
  ...cardGame(listing, variant, { bot: botAnswer, safe: safeAnswer }),
  runs: cardRuns(DECK),
  upgrade: {
    state: (state) => ({
      ...state,
      draws: state.draws ?? 0,
      news: { ...state.news, event: upgradeEvent(state.news.event) },
    }),
    event: upgradeEvent,
  },
};
