import type { FeedItem } from '@flipnight/client/state';
import type { Seat } from '@flipnight/rules/game';

/** How a seat's guess came out, if an item of the feed settles one. One that lapsed, with no card, has no answer. */
export function answerIn(feed: readonly FeedItem[], { event, seq }: FeedItem, seat: Seat): 'right' | 'wrong' | null {
  if (event.type !== 'predictionsSettled') return null;
  const earlier = feed.filter((fed) => fed.seq < seq).map((fed) => fed.event);
  const since = earlier.findLastIndex(({ type }) => type === 'predictionsSettled');
  const wasMade = earlier
    .slice(since + 1)
    .some((made) => made.type === 'predicted' && made.seat === seat && made.question === event.question);
  const hasCard = feed.some(
    (fed) => fed.seq === seq && fed.event.type === 'played' && (fed.event.event as { type: string }).type === 'drew',
  );
  return wasMade && hasCard ? (event.right.includes(seat) ? 'right' : 'wrong') : null;
}
