import { ownerOf } from '@flipnight/protocol/people/identity';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import { range } from '@flipnight/rules/lists';
import type { Random } from '@flipnight/rules/random';
import type { Decision } from '../core/decision.ts';
import type { Consequence } from '../core/feature.ts';

// A room that is kept for a group that meets again.

const KEY_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

export const keptBy = (owner: PersonId, random: Random): RoomEvent => ({
  type: 'kept',
  owner,
  secret: range(43)
    .map(() => KEY_LETTERS[random(KEY_LETTERS.length)])
    .join(''),
});

/** Only whose room it is can keep it, or stop keeping it. That loses none of its history. */
export function setKept(room: Room, by: PersonId, keep: boolean | undefined, random: Random): Decision {
  if (keep === undefined || keep === Boolean(room.keeping)) return [];
  if (!room.links) return refuse('switchedOff');
  if (by !== ownerOf(room)) return refuse('notOwner');
  return [keep ? keptBy(by, random) : { type: 'unkept' }];
}

/** An owner who hands over, or leaves, passes the room on too. Their recovery link ends. */
export const passRoom: Consequence = ({ host, standsInFor, keeping }, before, { random }) =>
  keeping && host !== before.host && host !== keeping.owner && !standsInFor ? [keptBy(host, random)] : [];
