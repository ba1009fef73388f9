import type { Feature } from '../feature.ts';
import type { HistoryEvent, HistoryState } from './state.ts';

export const history: Feature<HistoryState, HistoryEvent> = {
  blank: {
    keeping: null,
    onceKept: null,
    merges: [],
    isDeleted: false,
    nextDate: null,
    appointment: null,
    mended: null,
  },
  changes: {
    kept: ({ keeping, onceKept }, { owner, secret }) => ({
      keeping: { text: '', seasons: [], ...onceKept, ...keeping, owner, secret },
      onceKept: null,
    }),
    unkept: ({ keeping }) => ({ keeping: null, onceKept: keeping && { text: keeping.text, seasons: keeping.seasons } }),
    keepingSet: ({ keeping }, { change }) => ({ keeping: keeping && { ...keeping, ...change } }),
    mergesSet: (_, { merges }) => ({ merges }),
    dateSet({ appointment: old, at: now }, { nextDate }) {
      if (nextDate === null) return { nextDate };
      const isChange = old !== null && old.at > now;
      return {
        nextDate,
        appointment: {
          at: nextDate,
          first: isChange ? old.first : nextDate,
          sequence: isChange ? old.sequence + 1 : 0,
        },
      };
    },
    deleted: () => ({ isDeleted: true }),
    mended: (_, { type: _type, ...mended }) => ({ mended }),
  },
};
