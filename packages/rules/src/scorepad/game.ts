import { MOST_PLAYERS } from '../cards/deck.ts';
import { winnerOf } from '../cards/score.ts';
import { USUAL_TARGET } from '../cards/state.ts';
import type { Game, Refusal, Seat } from '../game.ts';
import { refuse } from '../game.ts';
import { item, range } from '../lists.ts';
import { boxOf, isBrutal } from './boxes.ts';
import { entryOf, problemWith, wouldOverwrite } from './hand-check.ts';
import { listing } from './listing.ts';
import type { Event, Move, Phase, Settings, State } from './state.ts';
import { apply, CLOSING_MS, endsAt, HIGHEST_TOTAL, HOLD_MS, scoresOf } from './state.ts';

const MOST_ROUNDS = 500;
/** A round that has been begun is played out, even if a correction has put somebody past the target. */
function winnerIn(state: State): Seat | null {
  return state.sheet.at(-1)?.some(Boolean) ? null : winnerOf(scoresOf(state).totals, state.settings.target);
}

/** With the ending begun afresh, or called off, as the sheet now stands. */
function withPhase(state: State, events: readonly Event[], now: number): readonly Event[] {
  const isWon = winnerIn(events.reduce(apply, state)) !== null;
  const phase: Phase = isWon ? { is: 'closing', until: now + CLOSING_MS } : { is: 'scoring' };
  return isWon || state.phase.is === 'closing' ? [...events, { type: 'phaseSet', phase }] : events;
}

function score(
  state: State,
  seat: Seat,
  { round, hand, anyway, replaces }: Extract<Move, { type: 'score' }>,
  now: number,
): readonly Event[] | Refusal<string> {
  const { settings, sheet } = state;
  if (round > MOST_ROUNDS) return refuse('sheetFull');
  if ('total' in hand && Math.abs(hand.total) > HIGHEST_TOTAL) return refuse('totalTooHigh');
  if ('total' in hand && hand.total < 0 && !isBrutal(settings)) return refuse('belowZero');
  if ('cards' in hand && !hand.cards.every((card) => boxOf(settings).cards.includes(card))) return refuse('badMove');
  const entries = sheet[round - 1];
  if (!entries) return refuse('stale');
  if (round === sheet.length && state.phase.is === 'closing') return refuse('wrongPhase');
  const entry = entryOf(hand, settings);
  const old = entries[seat] ?? null;
  const release: Event[] = state.holds?.[seat] ? [{ type: 'held', seat, until: 0 }] : [];
  // The same hand again corrects nothing.
  if (JSON.stringify(old) === JSON.stringify(entry)) return release;
  if (replaces !== undefined && wouldOverwrite(old, replaces, entry)) return refuse('enteredMeanwhile');
  const problem = problemWith(state, round, seat, entry);
  if (problem && (!anyway || problem.is === 'tooMany')) return refuse('doubtful');
  const events: Event[] = [{ type: 'entered', seat, round, entry, corrects: old !== null }];
  if (events.reduce(apply, state).sheet.at(-1)?.every(Boolean)) events.push({ type: 'roundFilled' });
  return withPhase(state, [...events, ...release], now);
}

/** The pen and paper for a game with real cards. */
export const scorepad: Game<Settings, State, Move, Event> = {
  ...listing,
  defaults: { target: USUAL_TARGET },
  start: (settings, players) => ({ settings, sheet: [players.map(() => null)], phase: { is: 'scoring' } }),

  decide(state, seat, move, { now }) {
    if (move.type === 'score') return score(state, seat, move, now);
    if (move.type === 'hold') return [{ type: 'held', seat, until: move.on ? now + HOLD_MS : 0 }];
    return move.round === state.sheet.length
      ? withPhase(
          state,
          [
            { type: 'cleared', seat },
            { type: 'held', seat, until: 0 },
          ],
          now,
        )
      : refuse('stale');
  },

  deadline: endsAt,
  expire: (state) => [{ type: 'phaseSet', phase: { is: 'won', seat: winnerIn(state) ?? 0 } }],
  // Anybody may yet find a score wrong.
  waitsFor: ({ phase, sheet }) => (phase.is === 'closing' ? range(item(sheet, 0).length) : []),
  botMove: () => null,
  // A phone that is asleep is no sign that its player has left the table.
  awayMove: () => null,
  goneMove({ sheet }, seat) {
    const entries = sheet.at(-1) ?? [];
    return entries.some(Boolean) && !entries[seat] ? { type: 'score', round: sheet.length, hand: { total: 0 } } : null;
  },
  addSeat: ({ sheet }) => (item(sheet, 0).length < MOST_PLAYERS ? [{ type: 'seatAdded' }] : refuse('sheetCrowded')),
  reopen: ({ settings, sheet }, { now }) => ({ settings, sheet, phase: { is: 'closing', until: now + HOLD_MS } }),
  result: (state) => (state.phase.is === 'won' ? { winner: state.phase.seat, scores: scoresOf(state).totals } : null),
};
