import { coach as flip7Coach } from '../../../flip7/coach.ts';
import { flip7 } from '../../../flip7/game.ts';
import { seeded } from '../../../random.ts';
import { contextAt, playOut } from '../../../simulate.ts';
import { coach as vengeanceCoach } from '../../../vengeance/coach.ts';
import { vengeance } from '../../../vengeance/game.ts';

export const FLIP7 = { name: 'Flip 7', game: flip7, coach: flip7Coach };
export const VENGEANCE = { name: 'With a Vengeance', game: vengeance, coach: vengeanceCoach };

/** Hands are written as "12 9", or "stayed: 12 9". The first seat is asked next: to hit or stay, or to aim `drawn`. */
export function position({ game, coach }, written, totals, { drawn, gone = '', settings, ...more } = {}) {
  const { deck } = coach.variant;
  const cardsIn = (text) => text.split(' ').filter(Boolean);
  const hands = written.map((hand) => {
    const [cards, status = 'active'] = hand.split(':').reverse();
    return { cards: cardsIn(cards), status };
  });
  const context = contextAt(0, seeded(1));
  const opening = game.start({ ...game.defaults, ...settings }, written, context);
  const out = [...hands.flatMap(({ cards }) => cards), ...cardsIn(gone), ...(drawn ? [drawn] : [])];
  const state = {
    ...opening,
    hands,
    totals,
    dealt: hands.length,
    lastTurn: hands.length - 1,
    drawPile: out.reduce(deck.withoutCard, opening.drawPile),
    discards: deck.withCards(deck.emptyPile, cardsIn(gone)),
    pending: drawn ? [{ is: game === flip7 ? 'aim' : 'play', seat: 0, card: drawn }] : [],
    ...more,
  };
  return game.expire(state, context).reduce(game.apply, state);
}

/** A whole game between bots. */
export function played({ game }, levels, seed, settings = {}, lineup = {}) {
  const random = seeded(seed);
  const opening = game.start({ ...game.defaults, ...settings }, levels.map(String), contextAt(0, random), lineup);
  const turns = [...playOut(game, opening, levels, random)];
  return { opening, turns, events: turns.flatMap(({ events }) => events), end: turns.at(-1).state };
}
