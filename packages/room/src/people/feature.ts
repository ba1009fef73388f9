import { mayActFor } from '@flipnight/protocol/match/seating';
import type { peopleCommands } from '@flipnight/protocol/people/commands';
import type { PeopleEvent, PeopleState, Person } from '@flipnight/protocol/people/state';
import { isConnected, memberOf, NEWCOMER } from '@flipnight/protocol/people/state';
import { refuse } from '@flipnight/rules/game';
import { CONNECTED, fields, HOST, type Reader } from '../core/exit.ts';
import type { Feature } from '../core/feature.ts';
import type { Routes } from '../core/route.ts';
import { about, memberIn } from '../core/route.ts';
import { addGuest, lapseGuests } from './guests.ts';
import { handOver, hostDue, hostReturns } from './host.ts';
import { addBot } from './joining.ts';
import { leave, remove } from './leaving.ts';
import { giveWay } from './places.ts';
import { restartGraces } from './presence.ts';
import { changeProfile } from './profile.ts';

export interface PeopleNeeds {
  /** Puts out the sender's connection alone, if their seat is on another device too. Says whether it was. */
  dismissIfSeatElsewhere(): boolean;
}

const routes: Routes<typeof peopleCommands, PeopleNeeds> = {
  profile: { who: 'member', decide: (room, { profile }, by) => changeProfile(room, memberIn(room, by), profile) },
  role: {
    who: 'member',
    decide(room, { person, role }, by) {
      if (by !== room.host && !mayActFor(room, by, person)) return refuse('notHost');
      return memberOf(room, person) ? [{ type: 'changed', person, change: { role } }] : refuse('noSuchPerson');
    },
  },
  leave: {
    who: 'member',
    needsLinks: true,
    prepare: ({ seq }, { everywhere }, needs) => (!everywhere && needs.dismissIfSeatElsewhere() ? { seq } : {}),
    decide: (room, _, by) => leave(room, by),
  },
  learning: {
    who: 'member',
    decide: (room, { on }, by) =>
      memberIn(room, by).isLearning === on ? [] : [{ type: 'changed', person: by, change: { isLearning: on } }],
  },
  addGuest: {
    who: 'member',
    cost: 4,
    decide: (room, { profile }, by, { random }) => addGuest(room, memberIn(room, by), profile, random),
  },
  screenSize: {
    who: 'member',
    decide: (room, { large }, by) =>
      memberIn(room, by).hasLargeScreen === large
        ? []
        : [{ type: 'changed', person: by, change: { hasLargeScreen: large } }],
  },
  remove: {
    who: 'member',
    decide: (room, { person }, by) =>
      by === room.host || memberOf(room, person)?.keeper === by ? remove(room, person) : refuse('notHost'),
  },
  addBot: { who: 'host', decide: (room, { level = 2 }, _, { random }) => addBot(room, level, random) },
  botLevel: {
    who: 'host',
    decide: about((_, { id, bot }, { level }) =>
      bot ? [{ type: 'changed', person: id, change: { bot: level } }] : refuse('noSuchPerson'),
    ),
  },
  reseat: { who: 'host', decide: about((_, { id }, { place }) => [{ type: 'reseated', person: id, place }]) },
  handOver: {
    who: 'host',
    decide: about((room, person) =>
      isConnected(person) && !person.keeper ? [handOver(room, person.id)] : refuse('noSuchPerson'),
    ),
  },
};

const INVITED: readonly Reader[] = [...CONNECTED, 'stranger'];

const shownPerson = fields<Person>(
  {
    id: INVITED,
    name: INVITED,
    colour: INVITED,
    picture: INVITED,
    bot: INVITED,
    role: INVITED,
    nodes: INVITED,
    isAbsent: INVITED,
    since: CONNECTED,
    wantsSeat: CONNECTED,
    keeper: CONNECTED,
    hasLargeScreen: CONNECTED,
    team: CONNECTED,
    isLearning: CONNECTED,
  },
  NEWCOMER,
);

export const people: Feature<PeopleState, PeopleEvent> = {
  routes,
  after: [giveWay, lapseGuests, hostReturns],
  due: hostDue,
  afterJump: restartGraces,
  shares: {
    state: {
      host: INVITED,
      standsInFor: CONNECTED,
      people: { to: INVITED, as: (all, reader) => all.map((person) => shownPerson(person, reader)) },
    },
    events: {
      opened: CONNECTED,
      joined: { to: CONNECTED, as: (event, reader) => ({ ...event, player: shownPerson(event.player, reader) }) },
      changed: { to: CONNECTED, as: (event, reader) => ({ ...event, change: shownPerson(event.change, reader) }) },
      removed: {
        to: CONNECTED,
        as: (event, reader) => (HOST.includes(reader) ? event : { ...event, banned: false, was: undefined }),
      },
      connected: CONNECTED,
      reseated: CONNECTED,
      hostPassed: CONNECTED,
    },
    messages: { trouble: CONNECTED },
  },
};
