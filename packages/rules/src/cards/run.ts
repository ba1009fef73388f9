// The race to 200 as a run.

import type { Runs } from '../game.ts';
import { item, range, sum } from '../lists.ts';
import { shuffle } from '../random.ts';
import { sealedDice } from '../sealed.ts';
import { cardsIn } from './apply.ts';
import { dailyOrder } from './daily.ts';
import { makeTable } from './dealer.ts';
import type { Card, Deck, Pile } from './deck.ts';
import { type Event, type State, USUAL_TARGET } from './state.ts';

/** Nobody who is trying takes half as many. */
const MOST_ROUNDS = 50;

/**
 * The cards of a pile in a round's own order. That is an order of the whole deck, less the copies that the pile lacks,
 * so two piles that are nearly the same give nearly the same cards.
 */
export function sealedOrder(deck: Deck, seed: string, label: string, pile: Pile): Card[] {
  const whole = deck.fullPile(1);
  const copies = deck.cards.flatMap((card) => range(deck.countOf(whole, card)).map((copy) => ({ card, copy })));
  return shuffle(copies, sealedDice(seed, label))
    .filter(({ card, copy }) => copy < deck.countOf(pile, card))
    .map(({ card }) => card);
}

/** The next card of a fixed deal, if the game has one. A daily's first pass through the deck is in the day's one order. */
export function dealtCard(deck: Deck, { settings, draws, round, drawPile, run }: State, pile: Pile): Card | undefined {
  const first = settings.daily && dailyOrder(deck, settings.daily)[draws];
  const seed = run?.secret?.seed ?? settings.daily;
  if (first || !run || !seed) return first || undefined;
  const trail = cardsIn(run.trails.at(-1));
  const shuffledAt = pile === drawPile ? run.shuffledAt : trail.length;
  const drawn = trail.slice(shuffledAt ?? 0);
  const label = shuffledAt === null ? `round ${round}` : `round ${round} reshuffled`;
  return item(sealedOrder(deck, seed, label, deck.withCards(pile, drawn)), drawn.length);
}

/** The ghosts' points for a round come with the player's own. */
export function withGhosts({ run, round }: State, events: Event[]): Event[] {
  if (!run?.secret?.ghosts.length || !events.some(({ type }) => type === 'scored')) return events;
  return [...events, { type: 'ghostsScored', points: run.secret.ghosts.map((splits) => splits[round - 1] ?? null) }];
}

export const isRunOut = ({ run, phase, round }: State): boolean =>
  run !== undefined && phase.is === 'scored' && round >= MOST_ROUNDS;

export const cardRuns = (deck: Deck): Runs<State, Event> => ({
  start(deal, others) {
    // From one order of the deck, the points of somebody who hit more often would give away the cards to come.
    const ghosts = 'date' in deal ? [] : others;
    const settings = { target: USUAL_TARGET, turnSeconds: 0, pace: 'normal', odds: false } as const;
    return {
      ...makeTable(deck, 'date' in deal ? { ...settings, daily: deal.date } : settings, 1, 0, 0, 0),
      run: {
        secret: { ...('seed' in deal && deal), ghosts: ghosts.map(({ splits }) => splits) },
        trails: [''],
        shuffledAt: null,
        ghosts: ghosts.map(({ id }) => ({ id, splits: [] })),
      },
    };
  },
  traceOf: ({ rounds, run }) => ({ splits: rounds.map((points) => item(points, 0)), trails: run?.trails ?? [] }),
  costOf: (splits) => splits.length * 1000 - sum(splits),
  parLevel: 3,
  ghosts: { most: 8, move: false },
});
