import type { Command, CommandOf } from '@flipnight/protocol/commands';
import type { Refused } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import type { Random } from '@flipnight/rules/random';
import type { Decision, RoomContext } from './decision.ts';
import type { Shares, Sharing } from './exit.ts';
import type { Route } from './route.ts';

/** Something that the room will do by itself. It is worked out from the state, so it survives any restart. */
export interface Due {
  readonly at: number;
  readonly decide: (context: RoomContext) => Decision;
}

/** What a commit depends on that the room itself does not hold. */
export interface Circumstances {
  readonly random: Random;
  /** How much of the present time comes only of the clock having been set forward. */
  readonly setForward: number;
  /** The games that somebody has played here, on any night. */
  readonly gamesOf: (id: PersonId) => number;
}

/** Events that follow from any decision. `room` is as all that came before has left it. */
export type Consequence = (room: Room, before: Room, circumstances: Circumstances) => readonly RoomEvent[];

/** Decides another feature's command in its place. `next` decides it as that feature would. */
export type Around<Sent extends Command> = (room: Room, command: Sent, next: (room: Room) => Decision) => Decision;

/** All that the core asks of a feature. */
export interface Feature<State = never, Event extends RoomEvent = never> {
  readonly routes: object;
  /** What each kind of reader may have. */
  readonly shares: Shares<State, Event>;
  readonly around?: { readonly [Type in Command['type']]?: Around<CommandOf<Type>> };
  /** Why a command makes no sense in this room at all, if it makes none. */
  bars?(room: Room, command: Command): Refused | null;
  /** Events that the time alone has brought, and that go at the head of the next commit. */
  before?(room: Room, now: number): readonly RoomEvent[];
  readonly after?: readonly Consequence[];
  due?(room: Room, now: number): Due | null;
  /** Puts its own times right, when the wall clock has jumped by so much. */
  afterJump?(room: Room, jump: number): readonly RoomEvent[];
  /** A change to one of these changes what must be kept, or for how long, so a snapshot is stored with it. */
  readonly checkpointed?: readonly (keyof Room)[];
}

type AnyFeature = Omit<Feature, 'shares'> & {
  readonly shares: Omit<Shares<never, never>, 'state' | 'events'> & Record<'state' | 'events', object>;
};

/** All of them together, each part in the order of their list. */
export interface Features extends Sharing {
  readonly list: readonly AnyFeature[];
  readonly routes: Readonly<Record<Command['type'], Route>>;
}

export function combine(list: readonly AnyFeature[]): Features {
  const merged = (part: (feature: AnyFeature) => object | undefined) => Object.assign({}, ...list.map(part));
  return {
    list,
    routes: merged(({ routes }) => routes),
    shares: {
      state: merged(({ shares }) => shares.state),
      events: merged(({ shares }) => shares.events),
      messages: merged(({ shares }) => shares.messages),
    },
  };
}
