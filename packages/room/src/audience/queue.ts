import { GAMES } from '@flipnight/protocol/games';
import { LIMITS } from '@flipnight/protocol/limits';
import type { Refused } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import { memberOf } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { blotCode } from '@flipnight/protocol/text';
import { isRefusal, refuse } from '@flipnight/rules/game';
import type { Decision, RoomContext } from '../core/decision.ts';
import { allOf } from '../core/decision.ts';
import { played } from '../match/playing.ts';
import { hold, released } from '../moderation/holding.ts';
import { badName } from '../moderation/screening.ts';
import { admit } from '../people/joining.ts';

// The little of the audience's doings that is stored: its queue for seats, names that wait for the host, and its vote.

/** Names go to all watchers, so the room's code is blotted out. */
export const screenName = (room: Room, name: string): { readonly value: string } | Refused =>
  badName(room, name) ?? { value: room.links ? blotCode(name, room.links.code) : name };

/** Whether a watcher is connected, to any node. */
export type IsWatching = (id: PersonId) => boolean;

/** Watchers' names have places of their own, and when those run out, the names of any who have gone give way. */
export function holdName(room: Room, by: PersonId, text: string, isWatching: IsWatching = () => true): Decision {
  const others = room.held.filter((held) => held.by !== by && room.people.every(({ id }) => id !== held.by));
  const gone = others.length >= LIMITS.held ? others.filter((held) => !isWatching(held.by)) : [];
  if (others.length - gone.length >= LIMITS.held) return refuse('waiting');
  return allOf(released(gone), hold(room, { by, kind: 'name', forHost: { text } }));
}

export function queueFor(
  room: Room,
  id: PersonId,
  typed: string | null,
  isWatching: IsWatching = () => true,
): Decision {
  const { queue, options } = room;
  const isQueued = queue.some((waiting) => waiting.id === id);
  if (typed === null) return isQueued ? [{ type: 'queued', person: id, name: null }] : [];
  if (!options.audience) return refuse('switchedOff');
  if (isQueued || memberOf(room, id)) return [];
  const gone = queue.length >= LIMITS.queue ? queue.filter((waiting) => !isWatching(waiting.id)) : [];
  if (queue.length - gone.length >= LIMITS.queue) return refuse('waiting');
  const name = screenName(room, typed);
  if (isRefusal(name)) return name;
  return allOf(
    gone.map((waiting) => ({ type: 'queued', person: waiting.id, name: null })),
    [{ type: 'queued', person: id, name: options.hold ? '' : name.value }],
    options.hold ? holdName(room, id, name.value, isWatching) : [],
  );
}

/** A watcher's id is the one that its secret has as a member, so it can then enter as any member does. */
export function letIn(room: Room, id: PersonId, agreed: boolean): Decision {
  const waiting = room.queue.find((each) => each.id === id);
  if (!waiting) return refuse('noSuchPerson');
  const admits = agreed && !memberOf(room, id) && !room.banned.includes(id);
  return allOf(
    [{ type: 'queued', person: id, name: null }],
    admits ? admit(room, id, { name: waiting.name }, null) : [],
  );
}

/** Whoever is removed leaves the queue, and takes any name that waits with them. */
export function lapseQueue({ queue, held, banned }: Room, before: Room): RoomEvent[] {
  if (banned === before.banned) return [];
  return [
    ...queue
      .filter(({ id }) => banned.includes(id))
      .map(({ id }): RoomEvent => ({ type: 'queued', person: id, name: null })),
    ...released(held.filter(({ by }) => banned.includes(by))),
  ];
}

export function audienceVote(room: Room, question: string, option: string, context: RoomContext): Decision {
  const { match, options } = room;
  const rules = match && !match.result && options.audienceVotes ? GAMES[match.game].rules.predictions : undefined;
  return match && rules?.question(match.state)?.id === question
    ? played(room, match, rules.vote?.(match.state, option) ?? [], context)
    : [];
}

export const linkAudience = (code: string | undefined): RoomEvent[] => (code ? [{ type: 'audienceLinked', code }] : []);
