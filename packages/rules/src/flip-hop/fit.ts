import type { Fit } from '../game.ts';
import { MOST_CARDS, type Settings } from './state.ts';

/** A race, its verdict and any vote, among people. */
const ROUND_SECONDS = 40;

/** Enough cards that it is usually the last round that ends the game, and on time. */
export function fitRace(minutes: number, players: number): Fit<Settings> {
  const rounds = (minutes * 60) / ROUND_SECONDS;
  return {
    settings: {
      mode: 'race',
      cards: Math.max(1, Math.min(MOST_CARDS, Math.round(rounds / Math.min(players, 4) + Math.sqrt(rounds) / 2))),
    },
    lastRoundAt: Math.round(Math.max(0, minutes * 60 - ROUND_SECONDS / 2) * 1000),
  };
}
