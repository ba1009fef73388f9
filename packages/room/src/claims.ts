import { claimable, isPresent } from '@flipnight/protocol/questions';
import type { PersonId, Room } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision } from './decision.ts';

// Getting a seat back with no secret: by saying who one is, and the host agreeing.

/** Null withdraws a browser's claim. */
export function claimSeat(room: Room, device: PersonId, person: PersonId | null): Decision {
  const standing = room.claims?.find((claim) => claim.device === device);
  if (person === null) return standing && !standing.isRefused ? [{ type: 'claimSet', device, claim: null }] : [];
  if (standing?.person === person) return [];
  return claimable(room).some(({ id }) => id === person)
    ? [{ type: 'claimSet', device, claim: { device, person } }]
    : refuse('noSuchPerson');
}

/** A browser's id is the hash of its own key, so noting that key gives it the seat. */
export function answerClaim(room: Room, device: PersonId, agreed: boolean): Decision {
  const claim = room.claims?.find((each) => each.device === device && !each.isRefused);
  if (!claim) return refuse('stale');
  const person = claimable(room).find(({ id }) => id === claim.person);
  if (!agreed || !person) return [{ type: 'claimSet', device, claim: { ...claim, isRefused: true } }];
  const rivals = (room.claims ?? []).filter((other) => other.person === person.id && other.device !== device);
  return [
    { type: 'claimSet', device, claim: null },
    ...rivals.map(
      (other) => ({ type: 'claimSet', device: other.device, claim: { ...other, isRefused: true } }) as const,
    ),
    { type: 'keyNoted', key: { mark: device, person: person.id, device } },
    ...(isPresent(person) ? [] : [{ type: 'changed', person: person.id, change: { role: 'player' } } as const]),
  ];
}
