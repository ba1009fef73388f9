import type { historyCommands } from '@flipnight/protocol/history/commands';
import type { HistoryEvent, HistoryState, Keeping } from '@flipnight/protocol/history/state';
import type { GameResult } from '@flipnight/protocol/night/state';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { CONNECTED, fields, INSIDE, NOBODY, type Reader } from '../core/exit.ts';
import type { Feature } from '../core/feature.ts';
import type { Routes } from '../core/route.ts';
import { screenText } from '../moderation/screening.ts';
import { passRoom } from './keeping.ts';
import { merge, unmerge } from './merging.ts';

export interface HistoryNeeds {
  /** A kept room's, from all its nights. */
  results(): readonly GameResult[];
}

const routes: Routes<typeof historyCommands, HistoryNeeds, { readonly results?: readonly GameResult[] }> = {
  nameRoom: {
    who: 'owner',
    decide(room, { text }) {
      const named = screenText(room, { text });
      return isRefusal(named) ? named : [{ type: 'keepingSet', change: named.value }];
    },
  },
  newSeason: {
    who: 'owner',
    decide({ keeping, past, seq }) {
      const seasons = keeping?.seasons ?? [];
      const isEmpty = (past.at(-1)?.number ?? 0) < (seasons.at(-1) ?? 1);
      return isEmpty ? refuse('noGame') : [{ type: 'keepingSet', change: { seasons: [...seasons, seq] } }];
    },
  },
  merge: {
    who: 'owner',
    prepare: (_, __, needs) => ({ results: needs.results() }),
    decide: (room, { from, into, results }) => merge(room, from, into, results),
  },
  unmerge: { who: 'owner', decide: (room, { from }) => unmerge(room, from) },
  setDate: {
    who: 'host',
    decide: (_, { at }, __, { now }) =>
      at !== null && at < now ? refuse('pastDate') : [{ type: 'dateSet', nextDate: at }],
  },
  deleteRoom: { who: 'owner', decide: () => [{ type: 'deleted' }] },
};

const INVITED: readonly Reader[] = [...CONNECTED, 'stranger'];

const shownKeeping = fields<Keeping & { type: 'kept' }>(
  { type: CONNECTED, owner: INVITED, text: INVITED, seasons: CONNECTED, secret: NOBODY },
  { secret: null, seasons: [] },
);

export const history: Feature<HistoryState, HistoryEvent> = {
  routes,
  after: [passRoom],
  checkpointed: ['keeping', 'isDeleted'],
  shares: {
    state: {
      keeping: { to: INVITED, as: (keeping, reader) => keeping && shownKeeping(keeping, reader) },
      onceKept: CONNECTED,
      merges: INVITED,
      isDeleted: CONNECTED,
      nextDate: [...INSIDE, 'stranger'],
      appointment: INSIDE,
      mended: CONNECTED,
    },
    events: {
      kept: { to: CONNECTED, as: shownKeeping },
      unkept: CONNECTED,
      keepingSet: CONNECTED,
      mergesSet: CONNECTED,
      deleted: CONNECTED,
      dateSet: INSIDE,
      mended: CONNECTED,
    },
    messages: { recovery: ['owner'], results: INSIDE },
  },
};
