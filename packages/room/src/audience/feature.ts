import type { audienceCommands } from '@flipnight/protocol/audience/commands';
import type { AudienceEvent, AudienceState } from '@flipnight/protocol/audience/state';
import type { Outcome } from '@flipnight/protocol/messages';
import type { Room } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { CONNECTED, HOST, NOBODY } from '../core/exit.ts';
import type { Feature } from '../core/feature.ts';
import type { Routes } from '../core/route.ts';
import { holdName, type IsWatching, lapseQueue, letIn, queueFor, screenName } from './queue.ts';

const nameIn = (room: Room, { name }: { readonly name: string }): ReturnType<typeof screenName> =>
  room.options.audience ? screenName(room, name) : refuse('switchedOff');

export interface AudienceNeeds {
  predict(question: string, option: string): Outcome;
  nameWatcher(name: string): void;
  readonly isWatching: IsWatching;
}

const routes: Routes<typeof audienceCommands, AudienceNeeds, { readonly isWatching?: IsWatching }> = {
  watchAs: {
    who: 'watcher',
    cost: 16,
    needsLinks: true,
    prepare(room, command, needs) {
      const name = nameIn(room, command);
      if (isRefusal(name)) return name;
      if (room.options.hold) return { isWatching: needs.isWatching };
      needs.nameWatcher(name.value);
      return { seq: room.seq };
    },
    decide(room, command, by) {
      const name = nameIn(room, command);
      return isRefusal(name) ? name : holdName(room, by, name.value, command.isWatching);
    },
  },
  predict: {
    who: 'watcher',
    needsLinks: true,
    prepare: (_, { question, option }, needs) => needs.predict(question, option),
  },
  queue: {
    who: 'watcher',
    cost: 16,
    needsLinks: true,
    prepare: (_, __, { isWatching }) => ({ isWatching }),
    decide: (room, { name, isWatching }, by) => queueFor(room, by, name, isWatching),
  },
  letIn: { who: 'host', decide: (room, { person, agreed }) => letIn(room, person, agreed) },
};

export const audience: Feature<AudienceState, AudienceEvent> = {
  routes,
  after: [lapseQueue],
  checkpointed: ['audienceCode'],
  shares: {
    state: { audienceCode: CONNECTED, queue: CONNECTED, watchers: NOBODY },
    events: { audienceLinked: CONNECTED, watcherNamed: CONNECTED, queued: CONNECTED, watchersNoted: NOBODY },
    messages: {
      tally: CONNECTED,
      audience: {
        to: CONNECTED,
        as: ({ watchers, ids, hasScreen }, reader) => ({
          watchers,
          ids: HOST.includes(reader) ? ids : [],
          ...(hasScreen && { hasScreen }),
        }),
      },
    },
  },
};
