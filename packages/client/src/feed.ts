import { apply, applyEvent } from '@flipnight/protocol/apply';
import { scrubPast } from '@flipnight/protocol/chat/strikes';
import type { Commit, Room } from '@flipnight/protocol/room';
import type { FeedItem } from './state.ts';

const FEED_KEPT = 120;

export interface Followed {
  readonly room: Room;
  readonly feed: readonly FeedItem[];
}

/** Applies a commit an event at a time, so that the feed has the state that each one left. With no keys, no feed is kept. */
export function follow(before: Followed, commit: Commit, nextKey: (() => number) | null): Followed {
  if (!nextKey) return { ...before, room: apply(before.room, commit) };
  return commit.events.reduce(
    ({ room: earlier, feed }, event) => {
      const room = applyEvent(earlier, event);
      const kept =
        event.type === 'started' ? [] : event.type === 'namesStruck' ? feed.map((past) => scrubPast(past, room)) : feed;
      return {
        room,
        feed: [
          ...kept.slice(1 - FEED_KEPT),
          { key: nextKey(), seq: room.seq, event, before: earlier.match?.state, state: room.match?.state },
        ],
      };
    },
    { room: apply(before.room, { ...commit, events: [] }), feed: before.feed },
  );
}

function textsIn(value: unknown, found = new Set<unknown>()): Set<unknown> {
  if (typeof value === 'object' && value !== null)
    for (const [key, entry] of Object.entries(value)) key === 'text' ? found.add(entry) : textsIn(entry, found);
  return found;
}

/** The feed under a fresh snapshot. Nobody is told what has been struck, so any text that the room no longer holds goes. */
export function carriedOn(feed: readonly FeedItem[], room: Room): FeedItem[] {
  const held = textsIn(room);
  return feed.filter((past) => [...textsIn(past)].every((text) => held.has(text))).map((past) => scrubPast(past, room));
}
