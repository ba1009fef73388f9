import type { Commit, Room } from '@flipnight/protocol/room';
import type { Timers } from '@flipnight/protocol/timers';
import type { StoreApi } from 'zustand/vanilla';
import type { ServerClock } from './clock.ts';
import type { Link } from './link.ts';
import type { Outbox, Problem } from './outbox.ts';
import type { ClientState } from './state.ts';

export interface ClientOptions {
  readonly secret?: string;
  readonly timers?: Timers;
  /** A steady time in milliseconds, from any start. */
  readonly now?: () => number;
  /** For a client with a screen: how long routine moves may gather before they are followed, among so many players. */
  readonly gatherMs?: (players: number) => number;
  /** The feed holds a game's recent states, of which a client with no screen has no need. */
  readonly hasFeed?: boolean;
  /** Changes each whole room that arrives. A run's room holds no name, and its page puts one in. */
  readonly dress?: (room: Room) => Room;
  /** A whole room is looking at it, so it is quick to notice a dead link at any time. */
  readonly isBigScreen?: boolean;
  readonly onProblem?: (problem: Problem) => void;
  /** Each commit that it follows, and each snapshot just before it replaces the room. */
  readonly onCommit?: (commit: Commit) => void;
  readonly onSnapshot?: (room: Room) => void;
}

/** What the parts of one client share. */
export interface Parts
  extends Required<Omit<ClientOptions, 'isBigScreen' | 'onCommit' | 'onSnapshot'>>,
    Pick<ClientOptions, 'onCommit' | 'onSnapshot'> {
  readonly link: Link;
  readonly store: StoreApi<ClientState>;
  readonly clock: ServerClock;
  readonly outbox: Outbox;
}
