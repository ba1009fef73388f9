import type {
  AudienceTally,
  Cheer,
  Locked,
  NameNeeded,
  Predicted,
  RefusalCode,
  Site,
  WatcherCount,
} from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';

type Stage =
  | { readonly is: 'entering' }
  | { readonly is: 'needsName'; readonly invitation: NameNeeded }
  | { readonly is: 'inside' }
  | { readonly is: 'shut'; readonly code: RefusalCode; readonly claim?: Locked['claim']; readonly wasInside: boolean };

/** A move that has been sent and not yet answered. */
export interface Pending {
  readonly id: string;
  readonly match: number;
  readonly move: object;
  /** Whose it is, where that is somebody else on this device. */
  readonly as?: PersonId;
  /** The game's events that it should lead to, where the view shows them ahead of the answer. */
  readonly expected: readonly unknown[];
}

/** An event as this client saw it arrive. Sounds, the log and passing effects all come from these. */
export interface FeedItem {
  readonly key: number;
  readonly seq: number;
  readonly event: RoomEvent;
  /** The game's state just before it, and just after. */
  readonly before: unknown;
  readonly state: unknown;
}

export interface ClientState {
  readonly stage: Stage;
  readonly online: boolean;
  readonly trouble: RefusalCode | null;
  readonly room: Room | null;
  readonly you: PersonId | null;
  readonly key: string | null;
  readonly device: PersonId | null;
  readonly site: Site | null;
  readonly recovery?: string | null;
  readonly tally: AudienceTally | null;
  readonly predicted?: Predicted;
  readonly audience: WatcherCount;
  readonly pending: readonly Pending[];
  readonly feed: readonly FeedItem[];
  readonly cheers: readonly (Cheer & { readonly key: number })[];
}

export const OUTSIDE: ClientState = {
  stage: { is: 'entering' },
  online: true,
  trouble: null,
  room: null,
  you: null,
  key: null,
  device: null,
  site: null,
  recovery: null,
  tally: null,
  audience: { watchers: 0, ids: [] },
  pending: [],
  feed: [],
  cheers: [],
};
