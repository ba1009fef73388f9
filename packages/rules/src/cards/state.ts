import type { Seat } from '../game.ts';
import type { Card, Pile } from './deck.ts';

export type Pace = 'relaxed' | 'normal' | 'fast';

export interface Settings {
  readonly target: number;
  /** 0 for no timer. */
  readonly turnSeconds: number;
  readonly pace: Pace;
  /** Whether players, watchers and the big screen see the odds. */
  readonly odds: boolean;
  /** A date, as 2026-12-31. The first pass through the deck is then in that day's order. */
  readonly daily?: string;
  /** House rules. */
  readonly allAtOnce?: boolean;
  readonly helps?: Readonly<Record<string, Help>>;
}

/** One player's handicap. */
export interface Help {
  readonly headStart: number;
  readonly timer: 'usual' | 'long' | 'none';
  readonly odds: boolean;
}

/** A choice made all at once. Until all have chosen, the room sends null in place of any `secret`. */
export interface SecretPick {
  readonly seat: Seat;
  readonly secret: { readonly choice: 'hit' | 'stay'; readonly forced?: Forced } | null;
}

export interface Picking {
  readonly is: 'picking';
  readonly seats: readonly Seat[];
  readonly since: number;
  readonly until: number | null;
}

export interface Hand {
  readonly cards: readonly Card[];
  readonly status: 'active' | 'stayed' | 'frozen' | 'bust';
}

/** Each deck adds its own members to these two: what waits to be resolved, and the events that its cards cause. */
// biome-ignore lint/suspicious/noEmptyInterface: they are filled in by declaration merging
export interface DeckTasks {}
// biome-ignore lint/suspicious/noEmptyInterface: the same
export interface DeckEvents {}

export type Pending = DeckTasks[keyof DeckTasks];

/** A card in somebody's hand. Identical cards in one hand are one target. */
export interface HeldCard {
  readonly seat: Seat;
  readonly card: Card;
}

export type Target = Seat | HeldCard;

interface Question {
  readonly seat: Seat;
  readonly since: number;
  readonly until: number | null;
}

export type Asking = (Question & { readonly is: 'turn' }) | Aiming;

export interface Aiming extends Question {
  readonly is: 'aiming';
  readonly card: Card;
  /** What is being chosen, where the card alone does not say. */
  readonly for?: string;
  readonly targets: readonly Target[];
}

export type Phase =
  /** A beat for everybody to see what has just happened. */
  | { readonly is: 'showing'; readonly until: number }
  | Asking
  | Picking
  | { readonly is: 'scored'; readonly until: number }
  | { readonly is: 'won'; readonly seat: Seat };

/** A choice to hit or stay, with what could be known when it was made. */
export interface Decision {
  readonly round: number;
  readonly choice: 'hit' | 'stay';
  readonly points: number;
  /** The chance that a hit busts. */
  readonly risk: number;
}

export interface Review {
  readonly luck: number;
  readonly boldest: Decision | null;
  /** The most points that a bust has cost them. */
  readonly worstBust?: number;
}

/** Why a move was made for a player. */
export type Forced = 'timer' | 'away';

export type Outcome = 'kept' | 'flip7' | 'bust' | 'saved' | 'aside' | 'toAim';

export type Event =
  | { readonly type: 'roundBegan'; readonly dealer: Seat }
  | { readonly type: 'reshuffled' }
  | {
      readonly type: 'drew';
      readonly seat: Seat;
      readonly card: Card;
      readonly outcome: Outcome;
      readonly luck: number;
      /** The chance that it would bust, and until when it is shown face down. */
      readonly risk: number;
      readonly turnsAt: number;
      readonly afterShuffle?: true;
      /** For a bust: the points that it cost. */
      readonly stake?: number;
      /** Cards that go with it, such as those that were waiting when it bust. */
      readonly lost?: readonly Card[];
    }
  | { readonly type: 'chose'; readonly seat: Seat; readonly decision: Decision; readonly forced?: Forced }
  | { readonly type: 'timedOut'; readonly seat: Seat }
  | { readonly type: 'queued'; readonly seat: Seat; readonly on: boolean }
  | {
      readonly type: 'aimed';
      readonly seat: Seat;
      readonly card: Card;
      readonly target: Seat;
      readonly forced?: Forced;
    }
  | DeckEvents[keyof DeckEvents]
  | { readonly type: 'askedAll'; readonly phase: Picking }
  | ({ readonly type: 'picked' } & SecretPick)
  | {
      readonly type: 'picksShown';
      readonly hitters: readonly Seat[];
      readonly stayers: readonly Seat[];
      /** Those whose choice was made for them. */
      readonly late?: readonly Seat[];
    }
  | { readonly type: 'lastRoundCalled'; readonly round: number }
  /** By ghost. Null for one whose run was over by then. */
  | { readonly type: 'ghostsScored'; readonly points: readonly (number | null)[] }
  | { readonly type: 'shown'; readonly until: number }
  | { readonly type: 'asked'; readonly phase: Asking }
  | {
      readonly type: 'scored';
      readonly points: readonly number[];
      readonly why: 'flip7' | 'nobodyActive' | 'noNumbers';
      readonly until: number;
    }
  | { readonly type: 'won'; readonly seat: Seat };

export type Scored = Extract<Event, { type: 'scored' }>;
export type Drew = Extract<Event, { type: 'drew' }>;

/** `ask` is the number of the question being answered, so a late or repeated answer does nothing. */
export type Move =
  | { readonly type: 'hit' | 'stay'; readonly ask: number }
  | { readonly type: 'aim'; readonly ask: number; readonly target: Target }
  | { readonly type: 'takeBack'; readonly ask: number }
  | { readonly type: 'queueStay'; readonly round: number; readonly on: boolean };

/** What only a run has. */
export interface Run {
  /** A daily has no seed. */
  readonly secret: { readonly seed?: string; readonly ghosts: readonly (readonly number[])[] } | null;
  /** Each round's cards as they were drawn, with spaces between. */
  readonly trails: readonly string[];
  /** How many of this round's were drawn before a reshuffle, if there has been one. */
  readonly shuffledAt: number | null;
  /** Their points, for the rounds that this run has finished. */
  readonly ghosts: readonly { readonly id: string; readonly splits: readonly number[] }[];
}

export interface State {
  readonly settings: Settings;
  /** For bots' whims alone. */
  readonly seed: number;
  readonly round: number;
  readonly dealer: Seat;
  readonly hands: readonly Hand[];
  readonly drawPile: Pile;
  readonly discards: Pile;
  /** The last is resolved first. */
  readonly pending: readonly Pending[];
  /** Who last hit or stayed; null during the deal. */
  readonly lastTurn: Seat | null;
  readonly queued: readonly Seat[];
  readonly ask: number;
  readonly phase: Phase;
  readonly rounds: readonly (readonly number[])[];
  readonly totals: readonly number[];
  readonly reviews: readonly Review[];
  /** Cards drawn so far. */
  readonly draws: number;
  /** These are there only under a house rule. */
  readonly helps?: readonly Help[];
  readonly teams?: readonly number[];
  readonly picks?: readonly SecretPick[];
  /** Those who chose to hit, and are still to get their card. */
  readonly hitters?: readonly Seat[];
  readonly lastRound?: number;
  readonly run?: Run;
  /** The latest event worth telling, and how many there have been, so that a reloaded screen tells it too. */
  readonly news: { readonly count: number; readonly event: Event };
  /** Only ever on a screen: a card that has left the deck, and is still face down. */
  readonly coming?: Pick<Drew, 'seat' | 'risk' | 'afterShuffle'>;
}

export const USUAL_TARGET = 200;
export const EMPTY_HAND: Hand = { cards: [], status: 'active' };

export const isActive = (hand: Hand): boolean => hand.status === 'active';
export const isAsking = (phase: Phase): phase is Asking => phase.is === 'turn' || phase.is === 'aiming';
export const holds = (hand: Hand, card: Card): boolean => hand.cards.includes(card);
export const isSeat = (target: Target): target is Seat => typeof target === 'number';
export const seatAimedAt = (target: Target): Seat => (isSeat(target) ? target : target.seat);
export const isSameTarget = (one: Target, other: Target): boolean =>
  isSeat(one) || isSeat(other) ? one === other : one.seat === other.seat && one.card === other.card;
