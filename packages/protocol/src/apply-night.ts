import { LIMITS } from './limits.ts';
import { isAway } from './questions.ts';
import type { NightEvent, Person, Room } from './room.ts';

export function nightChanges(room: Room, event: NightEvent): Partial<Room> {
  const { held = [], queue = [], claims = [], keeping } = room;
  switch (event.type) {
    case 'audienceLinked':
      return { audienceCode: event.code };
    case 'held':
      return { held: [...held, { seq: room.seq, by: event.by, kind: event.kind, forHost: event.forHost }] };
    case 'released':
      return { held: held.filter(({ seq }) => seq !== event.seq) };
    case 'watcherNamed':
      return {
        queue: queue.map((waiting) => (waiting.id === event.person ? { ...waiting, name: event.name } : waiting)),
      };
    case 'queued':
      return {
        queue: [
          ...queue.filter(({ id }) => id !== event.person),
          ...(event.name === null ? [] : [{ id: event.person, name: event.name }]),
        ],
      };
    case 'claimSet':
      return {
        claims: [
          ...claims.filter(({ device }) => device !== event.device),
          ...(event.claim ? [event.claim] : []),
        ].slice(-LIMITS.claims),
      };
    case 'nightEnded':
      return { champions: event.champions };
    case 'nightBegan': {
      const afresh = (person: Person): Person => ({
        ...person,
        wins: 0,
        games: 0,
        points: 0,
        ...(event.afterGap && { isAbsent: isAway(person) }),
      });
      return {
        night: room.seq,
        champions: null,
        people: room.people.map(afresh),
        ...(event.afterGap && { chat: [], held: [], queue: [], claims: [] }),
      };
    }
    case 'kept':
      return { keeping: { text: '', seasons: [], merges: [], ...keeping, owner: event.owner, secret: event.secret } };
    case 'keepingSet':
      return { keeping: keeping && event.change && { ...keeping, ...event.change } };
    case 'deleted':
      return { isDeleted: true };
  }
}
