import { TokenBucket } from 'limiter';

/** A connection may save up this many seconds of its allowance, for moves that a stalled link delivers together. */
const BURST_SECONDS = 2;
/** What a message costs, by its name or its command's type, where that is more than one. */
const COSTS = new Map<unknown, number>(
  Object.entries({
    chat: 8,
    addGuest: 4,
    shareSeat: 4,
    watchAs: 16,
    queue: 16,
    renewLinks: 8,
    react: 4,
    strike: 4,
    strikeName: 4,
    host: 4,
    enter: 4,
    watch: 4,
  }),
);
const DEAREST = Math.max(...COSTS.values());

/** Gives the test of whether one connection may send a message of some kind just now. */
export function rateLimit(perSecond: number): (kind: unknown) => boolean {
  const bucketSize = Math.max(perSecond * BURST_SECONDS, DEAREST);
  const bucket = new TokenBucket({ bucketSize, tokensPerInterval: perSecond, interval: 'second' });
  bucket.content = bucketSize;
  return (kind) => bucket.tryRemoveTokens(COSTS.get(kind) ?? 1);
}
