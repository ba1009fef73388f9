import type { Feature } from '../feature.ts';
import type { NightEvent } from '../night/state.ts';
import type { PeopleEvent, PeopleState, Person, PersonId } from './state.ts';
import { isAway, NEWCOMER } from './state.ts';

const changePerson = ({ people }: PeopleState, id: PersonId, change: Partial<Person>): Person[] =>
  people.map((person) => (person.id === id ? { ...person, ...change } : person));

export const people: Feature<PeopleState, PeopleEvent, PeopleState, NightEvent> = {
  blank: { host: '', standsInFor: null, people: [] },
  changes: {
    opened: (_, { id, host }) => ({ id, host }),
    joined: (room, { player }) => ({ people: [...room.people, { ...player, ...NEWCOMER, since: room.at }] }),
    changed: (room, { person, change }) => ({ people: changePerson(room, person, change) }),
    connected: (room, { person, nodes }) => ({
      people: changePerson(room, person, {
        nodes,
        since: room.at,
        ...(nodes.length > 0 ? { isAbsent: false } : { isLearning: false }),
      }),
    }),
    removed: (room, { person, kept }) => ({
      people: kept
        ? changePerson(room, person, { role: 'left', nodes: [], wantsSeat: null })
        : room.people.filter(({ id }) => id !== person),
    }),
    reseated(room, { person, place }) {
      const others = room.people.filter(({ id }) => id !== person);
      others.splice(place, 0, ...room.people.filter(({ id }) => id === person));
      return { people: others };
    },
    hostPassed: (_, { person, standsInFor = null }) => ({ host: person, standsInFor }),
  },
  hears: {
    nightBegan: (room, { afterGap }) =>
      afterGap ? { people: room.people.map((person) => ({ ...person, isAbsent: isAway(person) })) } : {},
  },
};
