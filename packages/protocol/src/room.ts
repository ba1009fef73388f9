import type { BotLevel, Result, Seat } from '@flipnight/rules/game';
import type { GameId } from './game-list.ts';

export type PersonId = string;

export interface Profile {
  /** Empty once the host has struck it. */
  readonly name: string;
  readonly colour: number;
  readonly picture: number;
}

export interface Player extends Profile {
  readonly id: PersonId;
  readonly bot: BotLevel | null;
}

export interface Person extends Player {
  /** Somebody who has `left` stays only on the scoreboard. */
  readonly role: 'player' | 'spectator' | 'left';
  /** The server nodes through which they are connected. */
  readonly nodes: readonly string[];
  /** When their connections last changed. */
  readonly since: number;
  readonly wantsSeat: Seat | null;
  readonly wins: number;
  readonly games: number;
}

/** A game's clock is the server's, less the time that the game has spent paused, unattended or down. */
export type Clock =
  { readonly is: 'running'; readonly behind: number } | { readonly is: 'stopped'; readonly at: number };

export interface Match<State = unknown> {
  /** The sequence number of the commit that started it. */
  readonly number: number;
  readonly game: GameId;
  readonly players: readonly Player[];
  readonly state: State;
  readonly clock: Clock;
  readonly paused: boolean;
  readonly result: Result | null;
}

export interface Links {
  readonly code: string;
  readonly watch: string;
}

export interface Options {
  readonly locked: boolean;
  readonly hideCode: boolean;
  readonly chat: boolean;
  readonly reactions: boolean;
}

export interface ChatLine {
  readonly seq: number;
  readonly by: Player;
  readonly text: string;
}

export interface PastGame {
  readonly number: number;
  readonly game: GameId;
  readonly winner: Player;
  readonly at: number;
}

/** A seat link that the room honours. */
export interface SeatKey {
  /** The hash of the link's key. */
  readonly mark: string;
  readonly person: PersonId;
  /** The browser that holds the seat by it, for good. Null: any browser, until the links are renewed. */
  readonly device: PersonId | null;
}

/** All the names that a person had up to a commit are struck. */
export interface StruckNames {
  readonly person: PersonId;
  readonly seq: number;
}

export interface Room {
  readonly id: string;
  readonly seq: number;
  /** The time of the latest commit. */
  readonly at: number;
  /** Null in all that goes to the watch link and to replays. */
  readonly links: Links | null;
  readonly host: PersonId;
  /** In seat order. */
  readonly people: readonly Person[];
  readonly game: GameId;
  readonly settings: Readonly<Partial<Record<GameId, object>>>;
  readonly options: Options;
  readonly match: Match | null;
  readonly past: readonly PastGame[];
  readonly chat: readonly ChatLine[];
  readonly banned: readonly PersonId[];
  readonly struck: readonly number[];
  readonly struckNames: readonly StruckNames[];
  /** Big screens that have been let in. A lock or a renewal does not put them out. */
  readonly screens: readonly PersonId[];
  readonly seatKeys: readonly SeatKey[];
  /** Until the first renewal a seat's key is the one that its id is the hash of, and needs no entry in `seatKeys`. */
  readonly renewed: boolean;
}

export type PersonChange = Partial<Pick<Person, keyof Profile | 'bot' | 'role' | 'wantsSeat'>>;

export type RoomEvent =
  | { readonly type: 'opened'; readonly id: string; readonly host: PersonId }
  | { readonly type: 'linked'; readonly links: Links | null }
  | { readonly type: 'joined'; readonly player: Player }
  | { readonly type: 'changed'; readonly person: PersonId; readonly change: PersonChange }
  | { readonly type: 'connected'; readonly person: PersonId; readonly nodes: readonly string[] }
  /** Somebody who is `kept` stays on the scoreboard. */
  | { readonly type: 'removed'; readonly person: PersonId; readonly banned: boolean; readonly kept?: true }
  | { readonly type: 'letBack'; readonly person: PersonId }
  | { readonly type: 'screenAdmitted'; readonly person: PersonId }
  | { readonly type: 'keyNoted'; readonly key: SeatKey }
  | { readonly type: 'keysRevoked' }
  | { readonly type: 'namesStruck'; readonly person: PersonId }
  | { readonly type: 'reseated'; readonly person: PersonId; readonly place: number }
  | { readonly type: 'hostPassed'; readonly person: PersonId }
  | { readonly type: 'configured'; readonly game: GameId; readonly settings: object }
  | { readonly type: 'optionsSet'; readonly options: Partial<Options> }
  | { readonly type: 'said'; readonly by: Player; readonly text: string }
  | { readonly type: 'struck'; readonly mark: number }
  | { readonly type: 'started'; readonly match: Match }
  | { readonly type: 'played'; readonly event: unknown }
  | { readonly type: 'seatTaken'; readonly seat: Seat; readonly player: Player }
  | { readonly type: 'paused'; readonly paused: boolean }
  | { readonly type: 'clockSet'; readonly clock: Clock }
  | { readonly type: 'finished'; readonly result: Result }
  | { readonly type: 'cleared' };

/** The events of one decision, which are stored, sent and applied together. */
export interface Commit {
  readonly seq: number;
  readonly at: number;
  /** Whose command it answers, and that command's id. */
  readonly by?: PersonId;
  readonly id?: string;
  readonly events: readonly RoomEvent[];
}

/** What every room is before its first commit. */
export const BLANK_ROOM: Room = {
  id: '',
  seq: 0,
  at: 0,
  links: null,
  host: '',
  people: [],
  game: 'flip7',
  settings: {},
  options: { locked: false, hideCode: false, chat: true, reactions: true },
  match: null,
  past: [],
  chat: [],
  banned: [],
  struck: [],
  struckNames: [],
  screens: [],
  seatKeys: [],
  renewed: false,
};
