import { apply } from '../flip7/apply.ts';
import { advance, type Dealer, makeTable } from '../flip7/dealer.ts';
import { decide } from '../flip7/decide.ts';
import { countOf, isCard, MOST_PLAYERS } from '../flip7/deck.ts';
import { flip7 } from '../flip7/game.ts';
import { type Event, isAsking, type Move, type State } from '../flip7/state.ts';
import { isRefusal } from '../game.ts';
import { sum } from '../lists.ts';

type Fields = Readonly<Record<string, unknown>>;

const isWhole = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

function parseChoice(choice: unknown, ask: number): Move | null {
  if (choice === 'hit' || choice === 'stay') return { type: choice, ask };
  return typeof choice === 'number' ? { type: 'aim', ask, target: choice } : null;
}

function report({ rounds, phase, drawPile, discards }: State): object {
  return {
    rounds,
    winner: phase.is === 'won' ? phase.seat : null,
    waiting: isAsking(phase) ? { seat: phase.seat, for: phase.is === 'turn' ? 'turn' : phase.card } : null,
    drawPile: sum(drawPile),
    discards: sum(discards),
  };
}

/** Plays scripted cards and choices through the engine. */
export function refereeFlip7({
  players,
  dealer: first,
  target = flip7.defaults.target,
  cards,
  choices,
}: Fields): object {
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
      if (isCard(card) && countOf(pile, card) > 0) return card;
      misdealt = true;
      return '0';
    },
  };

  let state = makeTable({ ...flip7.defaults, target }, players, first, 0, 0);
  for (;;) {
    const { phase } = state;
    let events: Event[];
    if (isAsking(phase)) {
      if (chosen === choices.length) return report(state);
      const move = parseChoice(choices[chosen++], state.ask);
      const decided = move && decide(state, phase.seat, move, dealer);
      if (!decided || isRefusal(decided)) return { error: 'choice' };
      events = decided;
    } else events = advance(state, dealer);
    if (misdealt) return { error: 'card' };
    state = events.reduce(apply, state);
    if (state.phase.is === 'won' || (phase.is === 'scored' && drawn === cards.length)) return report(state);
  }
}
