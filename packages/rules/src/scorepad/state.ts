import type { Card } from '../cards/deck.ts';
import { leaders } from '../cards/score.ts';
import type { Seat } from '../game.ts';
import { item, sum, update } from '../lists.ts';

export interface Settings {
  readonly target: number;
  /** Which game's cards are on the table, if not the first's. */
  readonly box?: 'flip7' | 'vengeance';
  readonly brutal?: boolean;
}

/** One hand, as it was entered. With no `cards`, its points were typed, or it went bust. */
export interface Entry {
  readonly points: number;
  readonly cards?: readonly Card[];
  readonly bust?: true;
}

export type Phase =
  | { readonly is: 'scoring' }
  /** The totals have a winner. There is a last moment in which to correct one. */
  | { readonly is: 'closing'; readonly until: number }
  | { readonly is: 'won'; readonly seat: Seat };

export interface State {
  readonly settings: Settings;
  /** By round, then by seat. The last round is the one that is being played, and is never full. */
  readonly sheet: readonly (readonly (Entry | null)[])[];
  readonly phase: Phase;
  /** Until when each seat's hand is open for correction on somebody's screen. */
  readonly holds?: Readonly<Record<Seat, number>>;
}

export type EnteredHand = { readonly cards: readonly Card[] } | { readonly total: number } | { readonly bust: true };

export type Move =
  | {
      readonly type: 'score';
      readonly round: number;
      readonly hand: EnteredHand;
      /** It has been questioned, and its player stands by it. */
      readonly anyway?: boolean;
      /** The points that its sender saw entered for this hand, or null for none. If that has changed, it is refused. */
      readonly replaces?: number | null;
    }
  | { readonly type: 'clear'; readonly round: number }
  | { readonly type: 'hold'; readonly on: boolean };

export type Event =
  | {
      readonly type: 'entered';
      readonly seat: Seat;
      readonly round: number;
      readonly entry: Entry;
      readonly corrects: boolean;
    }
  | { readonly type: 'roundFilled' }
  | { readonly type: 'cleared'; readonly seat: Seat }
  | { readonly type: 'held'; readonly seat: Seat; readonly until: number }
  | { readonly type: 'seatAdded' }
  | { readonly type: 'phaseSet'; readonly phase: Phase };

export function apply(state: State, event: Event): State {
  switch (event.type) {
    case 'entered':
      return {
        ...state,
        sheet: update(state.sheet, event.round - 1, (round) => update(round, event.seat, () => event.entry)),
      };
    case 'roundFilled':
      return { ...state, sheet: [...state.sheet, item(state.sheet, 0).map(() => null)] };
    case 'cleared':
      return {
        ...state,
        sheet: update(state.sheet, state.sheet.length - 1, (round) => update(round, event.seat, () => null)),
      };
    case 'held':
      return { ...state, holds: { ...state.holds, [event.seat]: event.until } };
    case 'seatAdded':
      return {
        ...state,
        sheet: state.sheet.map((round) => [...round, round === state.sheet.at(-1) ? null : { points: 0 }]),
      };
    case 'phaseSet':
      return { ...state, phase: event.phase };
  }
}

/** The finished rounds' points, and what they add up to. */
export function scoresOf({ sheet }: State): { rounds: number[][]; totals: number[] } {
  const rounds = sheet.slice(0, -1).map((round) => round.map((entry) => entry?.points ?? 0));
  return { rounds, totals: item(sheet, 0).map((_, seat) => sum(rounds.map((points) => item(points, seat)))) };
}

/** The first seat deals first, and the job moves on each round. */
export const dealerOf = ({ sheet }: State): Seat => (sheet.length - 1) % item(sheet, 0).length;

export function isTieBreak(state: State): boolean {
  const { totals } = scoresOf(state);
  return Math.max(...totals) >= state.settings.target && leaders(totals).length > 1;
}

export type OwnRefusal = 'doubtful' | 'enteredMeanwhile' | 'sheetFull' | 'totalTooHigh' | 'belowZero' | 'sheetCrowded';

export const CLOSING_MS = 8000;
export const HOLD_MS = 120_000;

/** An open correction holds the ending, but never for longer than a hold lasts from when the winner was found. */
export function endsAt({ phase, holds = {} }: State): number | null {
  if (phase.is !== 'closing') return null;
  return Math.max(phase.until, Math.min(phase.until - CLOSING_MS + HOLD_MS, Math.max(...Object.values(holds))));
}

export const HIGHEST_TOTAL = 999;
