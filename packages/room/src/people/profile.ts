import type { WishedProfile } from '@flipnight/protocol/commands';
import { COLOURS, LIMITS, PICTURES } from '@flipnight/protocol/limits';
import { isMergedAway } from '@flipnight/protocol/people/identity';
import type { Person, PersonId, Profile } from '@flipnight/protocol/people/state';
import { isPresent } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { blotCode, parseText } from '@flipnight/protocol/text';
import { best, range } from '@flipnight/rules/lists';
import type { Decision } from '../core/decision.ts';
import { allOf } from '../core/decision.ts';
import { hold } from '../moderation/holding.ts';
import { fateOfName } from '../moderation/screening.ts';

export const likeness = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();

/** The wished profile, made different from everybody else's: a second Sam is "Sam 2", in another colour. */
export function distinct(room: Room, id: PersonId, wish: WishedProfile): Profile {
  const others = room.people.filter((person) => person.id !== id && !isMergedAway(room, person.id));
  const taken = new Set(others.map((person) => likeness(person.name)));
  // Names go to watchers too.
  const wished = room.links ? blotCode(wish.name, room.links.code) : wish.name;
  let name = wished;
  for (let count = 2; name && taken.has(likeness(name)); count++)
    name = `${parseText(wished, LIMITS.name - 3)} ${count}`;
  const leastUsed = (count: number, wished: number, used: (person: Person) => number): number =>
    best(
      range(count).map((step) => (wished + step) % count),
      (candidate) => -others.filter((person) => isPresent(person) && used(person) === candidate).length,
    );
  const { picture = Math.floor(others.length / COLOURS) * 5, anyPicture } = wish;
  return {
    name,
    colour: leastUsed(COLOURS, wish.colour ?? 0, ({ colour }) => colour),
    picture:
      anyPicture || wish.picture === undefined ? leastUsed(PICTURES, picture, (other) => other.picture) : picture,
  };
}

export const rename = (room: Room, id: PersonId, wish: WishedProfile): Decision => [
  { type: 'changed', person: id, change: distinct(room, id, wish) },
];

export function changeProfile(room: Room, { id, name }: Person, wish: WishedProfile): Decision {
  const fate = wish.name === name ? 'taken' : fateOfName(room, id, wish);
  if (fate !== 'held') return fate === 'taken' ? rename(room, id, wish) : fate;
  return allOf(rename(room, id, { ...wish, name }), hold(room, { by: id, kind: 'name', forHost: { text: wish.name } }));
}
