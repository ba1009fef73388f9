import type { MoveRefusal, Refusal } from '@flipnight/rules/game';
import type { SeatClaim } from './access/state.ts';
import type { Command, EnterRequest, HostRequest, WatchRequest } from './commands.ts';
import type { GameId } from './game-list.ts';
import type { Reaction } from './limits.ts';
import type { GameResult } from './night/state.ts';
import type { PersonId, Player } from './people/state.ts';
import type { Commit, Room } from './room.ts';

/** The refusals that are no one game's. */
export type SharedRefusal =
  | MoveRefusal
  | 'malformed'
  | 'unknownMessage'
  | 'badName'
  | 'badText'
  | 'struckText'
  | 'tooManyStruck'
  | 'needName'
  | 'noRoom'
  | 'expired'
  | 'linkRenewed'
  | 'notInBackup'
  | 'full'
  | 'locked'
  | 'removed'
  | 'left'
  | 'notInRoom'
  | 'watching'
  | 'notHost'
  | 'notSeated'
  | 'noSuchPerson'
  | 'gameOn'
  | 'noGame'
  | 'paused'
  | 'tooFewPlayers'
  | 'seatTaken'
  | 'switchedOff'
  | 'rude'
  | 'notOwner'
  | 'notYours'
  | 'predicted'
  | 'waiting'
  | 'askLater'
  | 'merged'
  | 'pastDate'
  | 'noPlan'
  | 'needPassword'
  | 'tooFast'
  | 'tooManyGuesses'
  | 'tooManyRooms'
  | 'serverFull'
  | 'historyFull'
  | 'storeDown'
  | 'damaged'
  | 'newerFormat'
  | 'fault';

export type RefusalCode = SharedRefusal | (string & {});

export type Refused = Refusal<RefusalCode>;

/** `seq` is the commit that holds the command's effect, or the latest one if it had none. */
export type Outcome =
  | {
      readonly seq: number;
      /** After a prediction: what that watcher has won so far. */
      readonly points?: number;
    }
  | Refused;
export type Answer = Outcome & { readonly id: string | null };

export interface Welcome {
  readonly room: Room;
  /** Null for a watcher. */
  readonly you: PersonId | null;
  /** Opens this seat, in this room alone, from another device, until the links are renewed. */
  readonly key: string | null;
  /** This browser's own id in the room. It differs from `you` in a seat that it holds by a seat link. */
  readonly device: PersonId;
  /** For a kept room's owner: the key of their recovery link. */
  readonly recovery?: string | null;
  /** For a watcher: their points, and their answers to the questions that are open. */
  readonly predicted?: Predicted;
  readonly now: number;
  readonly audience: WatcherCount;
  /** Null where no server holds the room. */
  readonly site: Site | null;
  readonly trouble: RefusalCode | null;
}

export interface Predicted {
  readonly points: number;
  readonly answers: Readonly<Record<string, string>>;
}

export interface Site {
  /** Changes with each build of the client. */
  readonly build: string;
  readonly publicUrl: string | null;
  /** The server's addresses on its own networks, the likeliest first, for a host whose page is open on loopback. */
  readonly networkHosts: readonly string[];
  /** How long an unused room can be rejoined. */
  readonly roomHours: number;
  /** Whether its address ends with this run of the server, as a quick tunnel's does. */
  readonly isPassing?: boolean;
  /** Its tunnel is down, or has come back at another address. */
  readonly tunnelNews?: 'down' | 'moved';
  readonly replayDays?: number;
}

/** The answer to somebody who has yet to give a name. */
export interface NameNeeded extends Refusal<'needName'> {
  readonly game: GameId;
  readonly host: string;
  readonly people: number;
  /** A kept room's name. */
  readonly title?: string;
  /** Who owns it. They get in by their recovery link, and are never listed. */
  readonly owner?: string;
  readonly nextDate?: number;
  /** Those whom this browser may say that it is, and how its claim stands if it has made one. */
  readonly absent?: readonly Player[];
  readonly claim?: SeatClaim;
}

/** The same over HTTP, for a page that has no list of games yet. */
export interface Invitation extends NameNeeded {
  readonly gameTitles: Readonly<Record<string, string> & { en: string }>;
}

/** The answer at a locked room, to a browser that has said who it is. */
export interface Locked extends Refusal<'locked'> {
  readonly claim: Pick<SeatClaim, 'isRefused'>;
}

export interface WatcherCount {
  readonly watchers: number;
  /** The latest few, whom the host can remove one by one. */
  readonly ids: readonly PersonId[];
  /** One of them is a big screen that the room's code let in. */
  readonly hasScreen?: true;
}

export interface Cheer {
  readonly reaction: Reaction;
  /** Null for the watchers together. */
  readonly by: PersonId | null;
  readonly count: number;
}

/** How the audience's game stands. */
export interface AudienceTally {
  readonly question: string | null;
  readonly counts: Readonly<Record<string, number>>;
  /** The leaders. */
  readonly table: readonly { readonly id: PersonId; readonly name: string; readonly points: number }[];
}

/** A page of a kept room's history. An empty one is the end. */
export interface ResultsPage {
  readonly results: readonly GameResult[];
  /** How many games of the whole history are missing, through damage. */
  readonly unreadable: number;
}

export interface Replay {
  readonly commits: readonly Commit[];
}

export interface ClientMessages {
  host(request: HostRequest, answer: (reply: { readonly code: string } | Refused) => void): void;
  enter(request: EnterRequest, answer: (reply: Welcome | NameNeeded | Locked | Refused) => void): void;
  watch(request: WatchRequest, answer: (reply: Welcome | Refused) => void): void;
  /** Without a callback, the commit that carries the command's id is its answer, and any other comes as `answer`. */
  command(command: Command, answer?: (reply: Answer) => void): void;
  /** A race's move, in the compact form. It stands for a `play` command. */
  m(move: string, answer?: (reply: Answer) => void): void;
  results(request: { readonly after: number }, answer: (reply: ResultsPage | Refused) => void): void;
  clock(answer: (reply: { readonly now: number } | Refused) => void): void;
}

export interface ServerMessages {
  commits(commits: readonly Commit[]): void;
  /** `commits`, in the compact form, to a connection that asked for it. */
  c(commits: string): void;
  answer(answer: Answer): void;
  snapshot(room: Room): void;
  audience(audience: WatcherCount): void;
  cheers(cheers: readonly Cheer[]): void;
  tally(tally: AudienceTally): void;
  /** The server's address has changed, or its tunnel's state has. */
  site(site: Site): void;
  /** Something is wrong with the room or its store; null when it has passed. */
  trouble(code: RefusalCode | null): void;
  /** This connection is no longer in the room. */
  dismissed(code: RefusalCode): void;
  /** This connection has been in no room for some time, and is about to be closed. Nothing is wrong. */
  idle(): void;
}

/** What a client is told without having asked. */
export type Receiver = Omit<ServerMessages, 'idle'>;

/** One of those, with its name. Readers who get the same are handed the same object, so it need be encoded only once. */
export type Message = {
  [Name in keyof Receiver]: { readonly name: Name; readonly content: Parameters<Receiver[Name]>[0] };
}[keyof Receiver];

/** All that a host needs of a socket, or of whatever stands in for one. */
export interface Connection {
  send(message: Message): void;
  close(): void;
}

/** The host's end of a connection. */
export interface Session {
  /** Takes one of `ClientMessages`, or any junk in its place. */
  receive(name: unknown, input: unknown, reply?: (reply: object) => void): void;
  end(): void;
}
