import type { Command } from '@flipnight/protocol/commands';
import type { Outcome } from '@flipnight/protocol/messages';
import type { Person, PersonId } from '@flipnight/protocol/people/state';
import { memberOf } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Decision, RoomContext } from './decision.ts';

/** Who may send a command. A watcher's id is its browser's, and a big screen may only do what anybody may. */
export type Who = 'anybody' | 'watcher' | 'member' | 'host' | 'owner';

/** `Needs` is what it asks of the room's host, and `Prepared` what it gets ready for a decision, which cannot itself wait. */
export interface Route<Sent extends Command = Command, Needs = unknown, Prepared = object> {
  readonly who: Who;
  /** Against the connection's rate limit, where that is more than one. */
  readonly cost?: number;
  /** It makes no sense in a room that nobody else can reach. */
  readonly needsLinks?: boolean;
  /** Whether nobody waits for it, so that it may be stored with whatever comes next. */
  isRoutine?(room: Room, command: Sent): boolean;
  /** Runs first. An outcome is the answer, and nothing is stored. */
  prepare?(room: Room, command: Sent, needs: Needs): Outcome | Prepared | Promise<Prepared>;
  decide?(room: Room, command: Sent & Prepared, by: PersonId, context: RoomContext): Decision;
}

/** A route for each of a feature's commands. */
export type Routes<Schemas extends readonly { readonly _output: Command }[], Needs = unknown, Prepared = object> = {
  readonly [Sent in Schemas[number]['_output'] as Sent['type']]: Route<Sent, Needs, Prepared>;
};

/** For a command about somebody, who must be in the room. */
export const about =
  <Sent extends { readonly person: PersonId }>(
    decide: (room: Room, person: Person, command: Sent, context: RoomContext) => Decision,
  ) =>
  (room: Room, command: Sent, _: PersonId, context: RoomContext): Decision => {
    const person = memberOf(room, command.person);
    return person ? decide(room, person, command, context) : refuse('noSuchPerson');
  };

/** The sender of a command that only members may send. */
export const memberIn = ({ people }: Room, id: PersonId): Person =>
  item(
    people,
    people.findIndex((person) => person.id === id),
  );
