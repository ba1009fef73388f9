import type { Feature } from '../feature.ts';
import { recounted } from '../night/scoreboard.ts';
import type { NightState } from '../night/state.ts';
import type { PeopleState } from '../people/state.ts';
import type { HistoryEvent, HistoryState } from './state.ts';

export const history: Feature<HistoryState, HistoryEvent, NightState & PeopleState> = {
  blank: { keeping: null, isDeleted: false, nextDate: null, mended: null },
  changes: {
    kept: ({ keeping }, { owner, secret }) => ({
      keeping: { text: '', seasons: [], merges: [], ...keeping, owner, secret },
    }),
    keepingSet(room, { change, carried = room.carried }) {
      const keeping = room.keeping && change && { ...room.keeping, ...change };
      return {
        keeping,
        carried,
        ...(keeping?.merges !== room.keeping?.merges && recounted({ ...room, keeping, carried })),
      };
    },
    dateSet: (_, { nextDate }) => ({ nextDate }),
    deleted: () => ({ isDeleted: true }),
    mended: (_, { type: _type, ...mended }) => ({ mended }),
  },
};
