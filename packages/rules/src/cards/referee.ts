import type { Seat } from '../game.ts';
import { isRefusal } from '../game.ts';
import { item, sum } from '../lists.ts';
import { advise, isAlone } from './adviser/advise.ts';
import type { Coach } from './adviser/coach.ts';
import { advance, type Dealer, makeTable } from './dealer.ts';
import { decide } from './decide.ts';
import { MOST_PLAYERS } from './deck.ts';
import type { Settings } from './state.ts';
import { type Event, isAsking, type Move, type State } from './state.ts';

export type Fields = Readonly<Record<string, unknown>>;

const isWhole = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

function parseChoice(choice: unknown, ask: number, seat: Seat): Move | null {
  if (choice === 'hit' || choice === 'stay') return { type: choice, ask };
  if (choice === 'keep') return { type: 'aim', ask, target: seat };
  if (Array.isArray(choice)) return { type: 'aim', ask, target: { seat: choice[0], card: choice[1] } };
  return typeof choice === 'number' ? { type: 'aim', ask, target: choice } : null;
}

/** For a hit or stay. The Zero cannot stay, and so has no figure for that. */
function adviceIn(coach: Coach, state: State): object {
  const advice = state.phase.is === 'turn' && advise(coach, state, state.phase.seat);
  if (!advice) return {};
  const values = Object.fromEntries(advice.map(({ choice, value }) => [choice, value]));
  return { advice: { best: item(advice, 0).choice, ...(isAlone(state) ? { rounds: values } : values) } };
}

function report({ rounds, phase, drawPile, discards }: State): object {
  return {
    rounds,
    winner: phase.is === 'won' ? phase.seat : null,
    waiting: isAsking(phase)
      ? { seat: phase.seat, for: phase.is === 'turn' ? 'turn' : (phase.for ?? phase.card) }
      : null,
    drawPile: sum(drawPile),
    discards: sum(discards),
  };
}

/** Plays scripted cards and choices through the engine. */
export function refereeCards(coach: Coach, defaults: Settings, fields: Fields): object {
  const { players, dealer: first, target = defaults.target, cards, choices } = fields;
  const { variant } = coach;
  const { deck } = variant;
  if (!isWhole(players, 1, MOST_PLAYERS))
    return { error: `players: expected a whole number from 1 to ${MOST_PLAYERS}` };
  if (!isWhole(first, 0, players - 1)) return { error: `dealer: expected a seat from 0 to ${players - 1}` };
  if (!isWhole(target, 1, Number.MAX_SAFE_INTEGER)) return { error: 'target: expected a whole number above 0' };
  if (!Array.isArray(cards)) return { error: 'cards: expected a list' };
  if (!Array.isArray(choices)) return { error: 'choices: expected a list' };

  let drawn = 0;
  let chosen = 0;
  let misdealt = false;
  const dealer: Dealer = {
    now: 0,
    draw(pile) {
      const card: unknown = cards[drawn++];
      if (deck.isCard(card) && deck.countOf(pile, card) > 0) return card;
      misdealt = true;
      return item(deck.cards, 0);
    },
  };

  let state = makeTable(deck, { ...defaults, target }, players, first, 0, 0);
  for (;;) {
    const { phase } = state;
    let events: Event[];
    if (isAsking(phase)) {
      if (chosen === choices.length) return { ...report(state), ...(fields.advise === true && adviceIn(coach, state)) };
      const move = parseChoice(choices[chosen++], state.ask, phase.seat);
      const decided = move && decide(variant, state, phase.seat, move, dealer);
      if (!decided || isRefusal(decided)) return { error: 'choice' };
      events = decided;
    } else events = advance(variant, state, dealer);
    if (misdealt) return { error: 'card' };
    state = events.reduce(variant.apply, state);
    if (state.phase.is === 'won' || (phase.is === 'scored' && drawn === cards.length)) return report(state);
  }
}
