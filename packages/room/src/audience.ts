import { GAMES } from '@flipnight/protocol/games';
import { LIMITS } from '@flipnight/protocol/limits';
import type { Refused } from '@flipnight/protocol/messages';
import { memberOf } from '@flipnight/protocol/questions';
import type { PersonId, Room } from '@flipnight/protocol/room';
import { blotCode } from '@flipnight/protocol/text';
import { isRefusal, refuse } from '@flipnight/rules/game';
import type { Decision } from './decision.ts';
import { together } from './decision.ts';
import { hold } from './holding.ts';
import { played } from './match.ts';
import { admit } from './people.ts';
import { badName } from './talk.ts';

// The little of the audience's doings that is stored: its queue for seats, names that wait for the host, and its vote.

/** Names go to all watchers, so the room's code is blotted out. */
export const screenName = (room: Room, name: string): { readonly value: string } | Refused =>
  badName(room, name) ?? { value: room.links ? blotCode(name, room.links.code) : name };

export const holdName = (room: Room, by: PersonId, text: string): Decision =>
  hold(room, { by, kind: 'name', forHost: { text } });

export function queueFor(room: Room, id: PersonId, typed: string | null): Decision {
  const { queue = [], options } = room;
  const isQueued = queue.some((waiting) => waiting.id === id);
  if (typed === null) return isQueued ? [{ type: 'queued', person: id, name: null }] : [];
  if (!options.audience) return refuse('switchedOff');
  if (isQueued || memberOf(room, id)) return [];
  if (queue.length >= LIMITS.queue) return refuse('waiting');
  const name = screenName(room, typed);
  if (isRefusal(name)) return name;
  return together(
    [{ type: 'queued', person: id, name: options.hold ? '' : name.value }],
    options.hold ? holdName(room, id, name.value) : [],
  );
}

/** A watcher's id is the one that its secret has as a member, so it can then enter as any member does. */
export function letIn(room: Room, id: PersonId, agreed: boolean): Decision {
  const waiting = room.queue?.find((each) => each.id === id);
  if (!waiting) return refuse('noSuchPerson');
  const admits = agreed && !memberOf(room, id) && !room.banned.includes(id);
  return together(
    [{ type: 'queued', person: id, name: null }],
    admits ? admit(room, id, { name: waiting.name }, null) : [],
  );
}

export function audienceVote(room: Room, question: string, option: string): Decision {
  const { match, options } = room;
  const rules = match && !match.result && options.audienceVotes ? GAMES[match.game].rules.audience : undefined;
  return match && rules?.question(match.state)?.id === question
    ? played(room, match, rules.vote?.(match.state, option) ?? [])
    : [];
}
