import type { Command, EnterRequest, HostRequest, WatchRequest } from '@flipnight/protocol/commands';
import type {
  Answer,
  Locked,
  NameNeeded,
  Receiver,
  RefusalCode,
  Refused,
  ResultsPage,
  Welcome,
} from '@flipnight/protocol/messages';

export type Entry = Welcome | NameNeeded | Locked | Refused;

interface Requests {
  host: [request: HostRequest, reply: { readonly code: string } | Refused];
  enter: [request: EnterRequest, reply: Entry];
  watch: [request: WatchRequest, reply: Entry];
  results: [request: { readonly after: number }, reply: ResultsPage | Refused];
  clock: [request: null, reply: { readonly now: number } | Refused];
}

export interface LinkListener extends Receiver {
  up(): void;
  /** It broke, or a try to make it failed, perhaps for a reason that the server gave. It goes on trying by itself. */
  down(why?: RefusalCode): void;
}

/** A client's way to its room: a socket, a room in the same process, or a recording. */
export interface Link {
  readonly is: 'socket' | 'inProcess' | 'replay';
  readonly isUp: boolean;
  open(listener: LinkListener): void;
  close(): void;
  /** Null if no reply came. */
  ask<Name extends keyof Requests>(
    name: Name,
    request: Requests[Name][0],
    timeoutMs: number,
  ): Promise<Requests[Name][1] | null>;
  /** Without `answer`, the listener gets either the commit that carries the command's id, or its answer. */
  send(command: Command, answer?: (reply: Answer) => void): void;
  /** A move in the compact form, where the link has asked for that. It is answered as `send` is. */
  sendCompact?(move: string): void;
  /** While it is alert, it notices within 10 s that it has died, though nothing is sent. */
  setAlert?(isAlert: boolean): void;
}

export const REQUEST_TIMEOUT_MS = 8000;
