// What the adviser must be told of a deck.
import type { Seat } from '../../game.ts';
import type { Variant } from '../dealer.ts';
import type { Pile } from '../deck.ts';
import type { Aiming, Event, Hand, Settings, State, Target } from '../state.ts';

/** A hand, and what is still to happen to it. */
export interface Stance {
  readonly hand: Hand;
  /** Cards that it must take. */
  readonly owed: number;
  /** Whether its holder may hit after those. */
  readonly isFree: boolean;
}

/** What a hand would score with numbers that add up to so much more. */
export interface Growth {
  points(added: number): number;
  /** If the last of them is its seventh. */
  seven(added: number): number;
  /** It can survive one repeat. */
  readonly isShielded: boolean;
}

export type Counted = readonly { readonly worth: number; readonly count: number }[];

/** A pile, counted by what each card would do to one hand. */
export interface Draws {
  /** Numbers that it can take, by their worth. */
  readonly fresh: readonly number[];
  readonly repeats: number;
  /** Cards that add as much as a number of that worth, and cannot bust. */
  readonly pluses: Counted;
  /** Cards after which the round is taken to end on that many points. */
  readonly resets: Counted;
  readonly shields: number;
  /** Cards to aim at a rival. */
  readonly attacks: number;
  /** What those do to their drawer when nobody else is in reach: end their round, make them draw several, or cost points. */
  readonly backfires: { readonly stops: number; readonly flurries: number; readonly dents: number };
}

export interface Change {
  readonly seat: Seat;
  readonly hand: Hand;
}

/** The second half of a choice that has two: who makes it, and the hands that each answer would leave. */
export interface Sequel {
  readonly chooser: Seat;
  readonly answers: readonly (readonly Change[])[];
}

/** For a number of sides. Between rounds, a side's level is −steepness × √(points needed + slack). */
export interface RaceFit {
  readonly seats: number;
  readonly steepness: number;
  readonly slack: number;
  /** How many times the usual harm a card does, when it is aimed at a winning score: one on show, and one yet to be made. */
  readonly spite: number;
  readonly wariness: number;
}

/** Fitted to self-play, by `apps/bench/src/fit`. */
export interface Fitted {
  readonly races: readonly RaceFit[];
  /** Alone: the rounds that it takes to score so many points more. */
  readonly alone: readonly { readonly needed: number; readonly rounds: number }[];
}

export interface Coach {
  readonly variant: Variant;
  /** About how often a card aimed at a rival busts them, costs them points, and brings its drawer points. */
  readonly attack: { readonly busts: number; readonly dents: number; readonly gains: number };
  /** How many cards a flurry is. */
  readonly flurry: number;
  /** Whether a hand can be aimed at after its holder has stayed. */
  readonly reachesStayers: boolean;
  fitted(settings: Settings): Fitted;
  stance(state: State, seat: Seat): Stance;
  growth(hand: Hand, settings: Settings): Growth;
  draws(hand: Hand, pile: Pile, settings: Settings): Draws;
  /** The target that an event says was chosen, or that the last one was taken back. */
  answerIn(event: Event): Target | 'takenBack' | null;
  /** Null where the choice is whole. Answers may be kept to the cards of `among`. */
  sequel?(state: State, asked: Aiming, target: Target, among: readonly Seat[]): Sequel | null;
}
