import { item } from './lists.ts';
import type { Random } from './random.ts';
import type { Deal, Ghost, Trace } from './run.ts';

/** A place at the table, from 0. */
export type Seat = number;

/** From gentlest to strongest. Each game has its own names for them. */
export const BOT_LEVELS = [1, 2, 3] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Refusals that any game may give. A game declares any others itself, with their words. */
export type MoveRefusal = 'stale' | 'notYourTurn' | 'badTarget' | 'wrongPhase' | 'badMove';

export const PRESETS = ['classic', 'family', 'team', 'stream'] as const;

/** A kind of night: a named set of the room's options and of each game's settings. */
export type Preset = (typeof PRESETS)[number];

export interface Refusal<Code extends string = MoveRefusal> {
  readonly refused: Code;
}

export const refuse = <Code extends string>(refused: Code): Refusal<Code> => ({ refused });

export const isRefusal = <Value extends object>(value: Value): value is Extract<Value, Refusal<string>> =>
  'refused' in value;

/** All that a decision may know of the world. Times are on the game's clock, which stands still while it waits. */
export interface GameContext {
  readonly now: number;
  readonly random: Random;
  readonly roundTrip: (seat: Seat) => number;
  /** Left out where there are no bots, or nothing but bots. */
  readonly isBot?: (seat: Seat) => boolean;
  /** The move is not the player's own, but the safe one that is made for somebody who is away. */
  readonly isStandIn?: boolean;
  /** Whether the audience has a voice in votes. */
  readonly hasAudience?: boolean;
}

/** What a room's night brings to a game as it starts, by seat. */
export interface Lineup {
  readonly teams?: readonly number[];
  /** By how many wins each trails the night's leader, where the room evens things up. */
  readonly behind?: readonly number[];
}

/** Something that a player did, with the game's own word for it. Of two alike, the weightier is retold. */
export interface Feat {
  readonly kind: string;
  readonly seat: Seat;
  readonly figure: number;
  readonly weight: number;
}

/** How a game is made to last about so long: settings, and when on its clock the last round is called. */
export interface Fit<Settings> {
  readonly settings: Partial<Settings>;
  readonly lastRoundAt: number;
}

export interface Plan<Move> {
  readonly at: number;
  readonly move: Move;
}

export interface Result {
  readonly winner: Seat;
  readonly scores: readonly number[];
  /** Those who were put out. They rank below all who were not. */
  readonly out?: readonly Seat[];
  /** Each seat's team, and each team's score. The winner is then the best of the winning team. */
  readonly teams?: { readonly of: readonly number[]; readonly scores: readonly number[] };
}

/** Each seat's place, from 1. Equal scores share one, but nobody shares the winner's. */
export function placesOf({ winner, scores, out = [], teams }: Result): number[] {
  if (teams) {
    const places = placesOf({ winner: item(teams.of, winner), scores: teams.scores });
    return teams.of.map((team) => item(places, team));
  }
  const merits = scores.map((score, seat) => (seat === winner ? 1e9 : out.includes(seat) ? score - 1e6 : score));
  return merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
}

/** Who moved, how, and when by the game's clock. The move has no spaces in it. */
export type Short = readonly [seat: Seat, move: string, at: number];

/** A shorter way to send some events of a game. */
export interface Shorthand<Event> {
  make(event: Event): Short | null;
  parse(short: Short): Event;
  /** The same for the moves that lead to those events. What is parsed has yet to be checked. */
  makeMove(move: object): string | null;
  parseMove(text: string): object;
}

/** What the audience may answer just now. */
export interface Question {
  readonly id: string;
  /** The game's own word for it. */
  readonly kind: string;
  /** It decides something, where the audience has a voice. Otherwise it is a prediction. */
  readonly isVote?: boolean;
  readonly options: readonly string[];
}

export interface Predictions<State, Event> {
  question(state: State): Question | null;
  /** What a player who is out of the round may predict. Null while they are in it. */
  forIdle(state: State, seat: Seat): Question | null;
  /** The question that an event makes void for those players, since what they were asked about will not happen. */
  lapses?(before: State, event: Event): string | null;
  /** The question that an event answers, and what each option that was right is worth. */
  settle(
    before: State,
    event: Event,
  ): { readonly id: string; readonly points: Readonly<Record<string, number>> } | null;
  /** Gives the audience's one voice to an option of the open question, where that is a vote. */
  vote?(state: State, option: string): readonly Event[];
}

export interface Runs<State, Event> {
  /** The game keeps the deal and the ghosts under `secret`, and gives them out as they are reached. */
  start(deal: Deal, ghosts: readonly Ghost[]): State;
  traceOf(state: State): Trace;
  /** Lower is better. */
  costOf(splits: Trace['splits']): number;
  /** The bot whose run is par. */
  readonly parLevel: BotLevel;
  /** How many ghosts it can use, and whether it needs their trails. */
  readonly ghosts: { readonly most: number; readonly move: boolean };
  /** Whether its player is against the clock just now, which then runs on without them. */
  isTimed?(state: State): boolean;
  /** Makes up for a server that stopped at `stoppedAt`. */
  afterOutage?(state: State, stoppedAt: number, now: number): readonly Event[];
}

/** The little that a page needs of a game before its view has loaded. */
export interface Listing<Settings = object, State = unknown, Event = unknown> {
  readonly title: string;
  /** By language, where the title is not just a name. */
  readonly titles?: Readonly<Record<string, string>>;
  seats(settings: Partial<Settings>): { readonly least: number; readonly most: number };
  /** For a game that everybody plays at the same time: how many can share a screen. */
  perDevice?(isLarge: boolean): number;
  readonly hasBots: boolean;
  /** Kinds of night, teams, ready checks and last rounds. */
  readonly hasHouseRules: boolean;
  readonly hostPlaysForAll?: boolean;
  /** For a game that can be part of a planned night. */
  fit?(minutes: number, players: number, settings: Settings): Fit<Settings>;
  /** For planning a night: it is left out of a family's, or out of one for a single player. */
  readonly isCutThroat?: boolean;
  readonly needsRivals?: boolean;
  /** Whether the host can add a player in mid-game, and reopen a game that has finished. */
  readonly isCorrectable?: boolean;
  readonly shorthand?: Shorthand<Event>;
  /** Whether an event may reach a screen a moment late, along with others of its kind. */
  isRoutine?(event: Event): boolean;
  /** The types of the moves that lead to those. They may wait a moment to be stored with others. */
  readonly routineMoves?: readonly string[];
  /** For an event whose outcome screens keep back: until when, and the state that they show meanwhile, if not the true one. */
  suspense?(event: Event): { readonly until: number; meanwhile?(before: State): State } | null;
  /** The latest event worth telling, where the state holds it. A screen that arrives during its suspense waits. */
  newsIn?(state: State): Event;
  apply(state: State, event: Event): State;
}

/** All of a game: its listing, and what a room needs to run it. Everything here is pure. */
export interface Game<Settings, State, Move, Event> extends Listing<Settings, State, Event> {
  readonly defaults: Settings;
  /** What each kind of night changes. Classic must put back whatever any other does. */
  readonly presets?: Partial<Record<Preset, Partial<Settings>>>;
  /** Fills in what records of format 1 lack. Events come with no word of their game, so those of others pass unchanged. */
  readonly upgrade?: { state(stored: State): State; event(stored: Event): Event };
  /** `players` holds an id for each seat, by which settings may name single players. */
  start(settings: Settings, players: readonly string[], context: GameContext, lineup?: Lineup): State;
  decide(state: State, seat: Seat, move: Move, context: GameContext): readonly Event[] | Refusal<string>;
  deadline(state: State): number | null;
  /** What happens when the deadline comes. */
  expire(state: State, context: GameContext): readonly Event[];
  /** Those whose answer the game is waiting for, where the host may go on without it, as if the deadline had come. */
  waitsFor?(state: State): readonly Seat[];
  /** Those whose answer it is waiting for in any case, where that is not the same. */
  asks?(state: State): readonly Seat[];
  /** Whether a race is on, or about to be, in which each seat's `roundTrip` counts. */
  isRace?(state: State): boolean;
  /** Rolls no dice, so every node agrees on the plan. Its move is legal at its time, or at `now` if that is later. */
  botMove(state: State, seat: Seat, level: BotLevel, now: number): Plan<Move> | null;
  /** The safe move for somebody who is away, if the table is waiting for them. */
  awayMove(state: State, seat: Seat): Move | null;
  /** For somebody who has left the room for good, where that is not the same. */
  goneMove?(state: State, seat: Seat): Move | null;
  result(state: State): Result | null;
  /** Seats one more player, in mid-game. */
  addSeat?(state: State): readonly Event[] | Refusal<string>;
  /** A finished game as a new one, in which it can be corrected. */
  reopen?(state: State, context: GameContext): State;
  /** What is worth retelling of a finished game. */
  feats?(state: State): readonly Feat[];
  roundOf?(state: State): number;
  /** Makes the round under way, or else the next, the last. Nothing if one has been called already. */
  callLastRound?(state: State): readonly Event[];
  /** Settings that a finished game leaves for the next. */
  nextSettings?(state: State): Partial<Settings> | null;
  readonly predictions?: Predictions<State, Event>;
  /** For a game that has a daily and challenges. */
  readonly runs?: Runs<State, Event>;
}
