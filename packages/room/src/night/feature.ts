import { applyEvent } from '@flipnight/protocol/apply';
import type { nightCommands } from '@flipnight/protocol/night/commands';
import { optionsOf } from '@flipnight/protocol/night/presets';
import type { GameResult, NightEvent, NightState, Options } from '@flipnight/protocol/night/state';
import type { Room } from '@flipnight/protocol/room';
import type { AccessNeeds } from '../access/feature.ts';
import { linkAudience } from '../audience/queue.ts';
import { allOf } from '../core/decision.ts';
import { CONNECTED, fields } from '../core/exit.ts';
import type { Feature } from '../core/feature.ts';
import type { Routes } from '../core/route.ts';
import { about } from '../core/route.ts';
import { setKept } from '../history/keeping.ts';
import { nextNight } from './gap.ts';
import { choosePreset, endNight, newNight } from './night.ts';

type Prepared = { readonly audienceCode?: string };

/** An audience gets its code when there first is one. */
const codeFor = (room: Room, { audience }: Partial<Options>, needs: AccessNeeds): Prepared | Promise<Prepared> =>
  audience && room.links && !room.audienceCode
    ? needs.reserveAudienceCode().then((audienceCode) => ({ audienceCode }))
    : {};

const routes: Routes<typeof nightCommands, AccessNeeds, Prepared> = {
  options: {
    who: 'host',
    prepare: (room, { options }, needs) => codeFor(room, options, needs),
    decide: (room, { options: { keep, ...options }, audienceCode }, by, { random }) =>
      allOf([{ type: 'optionsSet', options }], setKept(room, by, keep, random), linkAudience(audienceCode)),
  },
  night: {
    who: 'host',
    prepare: (room, { night }, needs) => codeFor(room, optionsOf(night), needs),
    decide: (room, { night, audienceCode }) => allOf(choosePreset(room, night), linkAudience(audienceCode)),
  },
  team: { who: 'host', decide: about((_, { id }, { team }) => [{ type: 'changed', person: id, change: { team } }]) },
  endNight: { who: 'host', decide: endNight },
  resumeNight: { who: 'host', decide: ({ champions }) => (champions ? [{ type: 'nightResumed' }] : []) },
  newNight: { who: 'host', decide: newNight },
};

const shownResult = fields<GameResult>({
  number: CONNECTED,
  game: CONNECTED,
  at: CONNECTED,
  night: CONNECTED,
  replay: CONNECTED,
  lines: CONNECTED,
  corrects: CONNECTED,
  deeds: CONNECTED,
  isPartial: CONNECTED,
});

export const night: Feature<NightState, NightEvent> = {
  routes,
  around: {
    start(room, _, next) {
      const began = newNight(room);
      return allOf(began, next(began.reduce(applyEvent, room)));
    },
  },
  before: nextNight,
  checkpointed: ['past'],
  shares: {
    state: {
      options: CONNECTED,
      night: CONNECTED,
      champions: CONNECTED,
      past: { to: CONNECTED, as: (all, reader) => all.map((result) => shownResult(result, reader)) },
    },
    events: { optionsSet: CONNECTED, nightBegan: CONNECTED, nightEnded: CONNECTED, nightResumed: CONNECTED },
  },
};
