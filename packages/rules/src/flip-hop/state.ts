import type { MoveRefusal, Refusal, Seat } from '../game.ts';
import type { Ghost } from '../run.ts';
import type { Forfeit, Invention, StockName } from './forfeits.ts';
import type { Cell, Grid, Objective, TileMove } from './tiles.ts';

export interface Settings {
  readonly mode: 'race' | 'solo' | 'practice';
  readonly forfeits: 'onScreen' | 'inPerson' | 'off';
  readonly hard: boolean;
  readonly easy: boolean;
  /** Players for whom facing is ignored although `easy` is off. */
  readonly easyFor: readonly string[];
  readonly evenStart: boolean;
  /** 0 for no limit. */
  readonly roundSeconds: number;
  /** Who flips first; the first seat if null. */
  readonly starter: string | null;
  /** In Solo, the snails must face the right way. A game leaves it as its player last had it. */
  readonly soloFacing?: boolean;
  /** House rules. */
  readonly cards?: number;
  /** By player: how many tiles start each round already right. */
  readonly helps?: Readonly<Record<string, number>>;
  readonly leftOut?: readonly StockName[];
  readonly wholeList?: boolean;
  readonly noVoteClock?: boolean;
  readonly keepOwn?: boolean;
  /** The group's own forfeits, from earlier games. */
  readonly own?: readonly Invention[];
}

export interface Held {
  readonly forfeit: Forfeit;
  /** The one round of a temporary forfeit; null for a permanent one. */
  readonly round: number | null;
}

export interface Debt {
  /** Which of the racer's forfeits it comes from. */
  readonly slot: number;
  readonly presses: number;
  /** When it starts to block moves. */
  readonly from: number;
}

/** What a racer's forfeits are asking of them just now. */
export interface Dues {
  readonly debts: readonly Debt[];
  readonly lockedUntil: number;
  readonly lifted: { readonly cell: Cell; readonly readyAt: number } | null;
  /** A move made once, where each must be made twice. */
  readonly primed: TileMove | null;
}

export interface Racer {
  readonly grid: Grid;
  readonly facing: boolean;
  readonly cards: number;
  readonly faceDown: number;
  readonly forfeits: readonly Held[];
  readonly dues: Dues;
  /** Tile moves this round. */
  readonly moves: number;
  /** The latest of them, in shorthand, for as long as the race lasts. A game begun before format 4 keeps none. */
  readonly trail?: string;
  /** Accepted acts of any kind this round. Each act names the count it follows, so none is repeated or reordered. */
  readonly acts: number;
  readonly lastAct: { readonly at: number; readonly move: TileMove | null };
  /** Under house rules: the tiles that start right, and whether it sits this round out to keep the teams even. */
  readonly help?: number;
  readonly isResting?: boolean;
}

export interface Claim {
  readonly seat: Seat;
  /** Since the flip, with the connection's delay taken off. */
  readonly ms: number;
}

export interface Line {
  readonly start: Grid;
  readonly facing: boolean;
  readonly moves: number;
  readonly par: number;
  readonly wrong: readonly Cell[];
}

export interface Verdict {
  readonly round: number;
  readonly objective: Objective;
  readonly outcome: 'match' | 'miss' | 'timeUp';
  /** Earliest first. Only that one is judged. */
  readonly claims: readonly Claim[];
  /** By seat; null for somebody who was out. */
  readonly lines: readonly (Line | null)[];
}

/** How a racer's round went: the grid that they ended on, and the moves that led there. */
export interface Rerun {
  readonly seat: Seat;
  readonly end: Grid;
  readonly trail: string;
}

export interface Race {
  readonly is: 'race';
  readonly objective: Objective;
  readonly since: number;
  readonly until: number | null;
  readonly starts: readonly Grid[];
  readonly claims: readonly Claim[];
  /** In Solo, the cells that the last check pointed out and that have not been touched since. */
  readonly pointed: readonly Cell[];
}

export interface Vote {
  readonly is: 'vote';
  readonly seat: Seat;
  readonly permanent: boolean;
  readonly options: readonly { readonly forfeit: Forfeit; readonly by: Seat | null }[];
  /** By seat: the option chosen. */
  readonly votes: readonly (number | null)[];
  /** Those who are writing a forfeit of their own. Left out until somebody is. */
  readonly writers?: readonly Seat[];
  /** The option that the audience, as one voice, has chosen. */
  readonly audience?: number;
  readonly since: number;
  readonly until: number;
}

export type Phase =
  | { readonly is: 'ready'; readonly since: number; readonly until: number }
  | { readonly is: 'countdown'; readonly until: number }
  | Race
  | { readonly is: 'verdict'; readonly raceSince: number; readonly since: number; readonly until: number }
  | Vote
  | { readonly is: 'sentence'; readonly seat: Seat; readonly held: Held; readonly until: number }
  | { readonly is: 'won'; readonly seat: Seat };

/** A ghost, as far as it has been seen. */
export interface Pacer {
  readonly id: string;
  readonly grid: Grid;
  /** On this objective. */
  readonly moves: number;
  /** Its time for each objective that it has finished. */
  readonly splits: readonly number[];
}

/** What only a run has. */
export interface Run {
  readonly secret: { readonly seed: string; readonly grids: readonly Grid[]; readonly ghosts: readonly Ghost[] } | null;
  /** Each objective's moves, as `1200s05 1800r4`: the time since the flip, and the move. */
  readonly trails: readonly string[];
  /** The rounds in which a spare objective was dealt, once for each. */
  readonly spares: readonly number[];
  /** Wrong claims on this objective. */
  readonly misses: number;
  /** Those that race this objective. */
  readonly ghosts: readonly Pacer[];
}

export type RunEvent =
  | { readonly type: 'ghostsSet'; readonly ghosts: readonly Pacer[] }
  | { readonly type: 'ghostMoved'; readonly ghost: number; readonly move: TileMove }
  /** The server stopped in mid-race. The tiles go back, and a spare objective waits to be flipped. */
  | { readonly type: 'interrupted'; readonly since: number; readonly until: number };

export interface State {
  readonly settings: Settings;
  /** For bots' whims alone. */
  readonly seed: number;
  readonly round: number;
  readonly flipper: Seat;
  readonly racers: readonly Racer[];
  readonly pile: number;
  readonly discards: number;
  readonly phase: Phase;
  readonly verdicts: readonly Verdict[];
  /** If the latest round's card was won: the winner's moves, and then the runner-up's. */
  readonly reruns?: readonly Rerun[];
  readonly teams?: readonly number[];
  readonly lastRound?: number;
  /** Forfeits that were invented in this game, where the group keeps them. */
  readonly invented?: readonly Invention[];
  readonly run?: Run;
}

export type Act =
  | TileMove
  | { readonly type: 'lift'; readonly cell: Cell }
  | { readonly type: 'pay'; readonly slot: number; readonly cell?: Cell }
  | { readonly type: 'claim' };

export type RaceMove = Act & { readonly round: number; readonly act: number };

export type VoteMove = { readonly round: number } & (
  | { readonly type: 'vote'; readonly option: number }
  | { readonly type: 'write'; readonly on?: boolean }
  | ({ readonly type: 'propose' } & Invention)
);

export type Move =
  | RaceMove
  | VoteMove
  | { readonly type: 'flipObjective'; readonly round: number }
  | { readonly type: 'facing'; readonly round: number; readonly on: boolean };

/** Two team-mates who trade places, and with them forfeits and face-down cards, so that a rest escapes nothing. */
export type Relief = readonly [going: Seat, coming: Seat];

export type Event =
  | RunEvent
  | {
      readonly type: 'readied';
      readonly flipper: Seat;
      readonly grid: Grid | null;
      readonly resting?: readonly Seat[];
      readonly reliefs?: readonly Relief[];
      readonly since: number;
      readonly until: number;
    }
  | { readonly type: 'counted'; readonly until: number }
  | { readonly type: 'refilled' }
  | { readonly type: 'lastRoundCalled'; readonly round: number }
  | { readonly type: 'audienceVoted'; readonly option: number }
  | {
      readonly type: 'revealed';
      readonly objective: Objective;
      readonly since: number;
      readonly until: number | null;
      readonly dues: readonly Dues[];
      /** By seat, for those who are helped. */
      readonly grids?: readonly (Grid | null)[];
    }
  | { readonly type: 'moved'; readonly seat: Seat; readonly move: TileMove; readonly at: number; readonly dues?: Dues }
  | { readonly type: 'prepared'; readonly seat: Seat; readonly at: number; readonly dues: Dues }
  | {
      readonly type: 'paid';
      readonly seat: Seat;
      readonly slot: number;
      readonly done: boolean;
      readonly at: number;
      readonly dues: Dues;
    }
  | { readonly type: 'charged'; readonly seat: Seat; readonly dues: Dues }
  | { readonly type: 'claimed'; readonly claim: Claim; readonly until: number }
  | { readonly type: 'claimedLate'; readonly claim: Claim }
  | { readonly type: 'checked'; readonly seat: Seat; readonly wrong: readonly Cell[]; readonly at: number }
  | { readonly type: 'facingSet'; readonly seat: Seat; readonly on: boolean }
  | {
      readonly type: 'judged';
      readonly verdict: Verdict;
      readonly reruns?: readonly Rerun[];
      readonly card: 'won' | 'faceDown' | 'discarded';
      readonly since: number;
      readonly until: number;
    }
  | { readonly type: 'voteOpened'; readonly vote: Vote }
  | { readonly type: 'proposed'; readonly seat: Seat; readonly forfeit: Forfeit }
  | { readonly type: 'voted'; readonly seat: Seat; readonly option: number }
  | { readonly type: 'voteTimed'; readonly until: number; readonly writers?: readonly Seat[] }
  | { readonly type: 'sentenced'; readonly seat: Seat; readonly held: Held; readonly until: number }
  | { readonly type: 'won'; readonly seat: Seat };

/** A run has this many objectives. */
export const OBJECTIVES = 5;

export const CARDS_TO_WIN = 3;
export const MOST_CARDS = 9;
export const cardsToWin = ({ settings }: { readonly settings: Partial<Settings> }): number =>
  settings.cards ?? CARDS_TO_WIN;
const FACE_DOWN_TO_LOSE = 2;
const MOST_PLAYERS = 36;
/** Enough for any real game, and a bound on the state of one in which nobody ever claims. */
export const VERDICTS_KEPT = 60;

export const NO_DUES: Dues = { debts: [], lockedUntil: 0, lifted: null, primed: null };

export const seats = ({ mode = 'race' }: Partial<Settings>): { least: number; most: number } =>
  mode === 'race' ? { least: 2, most: MOST_PLAYERS } : { least: 1, most: 1 };

export const isIn = (racer: Racer): boolean => racer.faceDown < FACE_DOWN_TO_LOSE;

export const isOnFloor = (racer: Racer): boolean => isIn(racer) && !racer.isResting;

export type OwnRefusal =
  | 'tooLate'
  | 'out'
  | 'claimed'
  | 'tollOwed'
  | 'tooSoon'
  | 'anticlockwiseOnly'
  | 'neighboursOnly'
  | 'liftFirst'
  | 'nothingOwed'
  | 'lapOrder'
  | 'alreadyProposed'
  | 'alreadyHeld'
  | 'harmless';

export type HopRefusal = Refusal<MoveRefusal | OwnRefusal>;
