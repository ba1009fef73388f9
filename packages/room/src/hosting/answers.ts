// The two large things that a visitor can ask for.

import { scrubPast } from '@flipnight/protocol/chat/strikes';
import type { Refused, ResultsPage, Site, Welcome } from '@flipnight/protocol/messages';
import { refuse } from '@flipnight/rules/game';
import { shownExtra, shownRoom } from '../core/exit.ts';
import { FEATURES } from '../features.ts';
import type { Place } from './dispatch.ts';
import { readerOf } from './messages.ts';

const RESULTS_PAGE = 100;

export function welcome(
  { live: { room, crowd, trouble }, visitor: { pass } }: Place,
  now: number,
  site: Site | null,
): Welcome {
  const reader = readerOf(room, pass);
  const isMember = pass.as === 'member';
  const isOwner = isMember && pass.person === room.keeping?.owner;
  const recovery = shownExtra(FEATURES, isOwner ? 'owner' : reader, 'recovery', room.keeping?.secret ?? null, room);
  return {
    room: shownRoom(FEATURES, reader, room),
    you: isMember ? pass.person : null,
    key: isMember ? pass.key : null,
    device: pass.device,
    ...(recovery && { recovery }),
    ...(pass.as === 'watcher' && { predicted: crowd.predictions.of(pass.device) }),
    audience: shownExtra(FEATURES, reader, 'audience', crowd.counter.total, room) ?? { watchers: 0, ids: [] },
    now,
    trouble,
    site,
  };
}

export async function resultsPage({ live, visitor }: Place, after: number): Promise<ResultsPage | Refused> {
  const { room, history } = live;
  await history.update(room);
  const { results = [], unreadable = 0 } = history.results ?? {};
  const page = results
    .slice(after, after + RESULTS_PAGE)
    .map((result) => scrubPast({ seq: result.number, result }, room).result);
  const shown = shownExtra(FEATURES, readerOf(room, visitor.pass), 'results', page, room);
  if (!shown) return refuse('watching');
  return room.keeping && !history.results ? refuse('storeDown') : { results: shown, unreadable };
}
