import type { Feature } from '../feature.ts';
import { LIMITS } from '../limits.ts';
import type { NightEvent } from '../night/state.ts';
import type { AudienceEvent, AudienceState, Watcher, WatcherNews } from './state.ts';

function withNews(watchers: readonly Watcher[], news: readonly WatcherNews[]): Watcher[] {
  const all = new Map(watchers.map((watcher) => [watcher.id, watcher]));
  for (const each of news) {
    const before = all.get(each.id) ?? { id: each.id, name: '', points: 0, paidAt: 0 };
    all.delete(each.id);
    all.set(each.id, { ...before, ...each, points: before.points + ('points' in each ? each.points : 0) });
  }
  return [...all.values()].slice(-LIMITS.watchersScored);
}

export const audience: Feature<AudienceState, AudienceEvent, AudienceState, NightEvent> = {
  blank: { audienceCode: null, queue: [], watchers: [] },
  changes: {
    audienceLinked: (_, { code }) => ({ audienceCode: code }),
    watcherNamed: ({ queue }, { person, name }) => ({
      queue: queue.map((waiting) => (waiting.id === person ? { ...waiting, name } : waiting)),
    }),
    watchersNoted: ({ watchers }, { news }) => ({ watchers: withNews(watchers, news) }),
    queued: ({ queue }, { person, name }) => ({
      queue: [...queue.filter(({ id }) => id !== person), ...(name === null ? [] : [{ id: person, name }])],
    }),
  },
  hears: {
    nightBegan: ({ watchers }, { afterGap }) =>
      afterGap
        ? { queue: [], watchers: [] }
        : { watchers: watchers.flatMap((watcher) => (watcher.name ? { ...watcher, points: 0 } : [])) },
  },
};
