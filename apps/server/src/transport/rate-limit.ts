import { COSTS } from '@flipnight/room/hosting/session';
import ipaddr from 'ipaddr.js';
import { TokenBucket } from 'limiter';

/** It starts full, and fills again at a steady rate. */
function bucket(size: number, perSecond: number): TokenBucket {
  const made = new TokenBucket({ bucketSize: size, tokensPerInterval: perSecond, interval: 'second' });
  made.content = size;
  return made;
}

/** A connection may save up this many seconds of its allowance, for moves that a stalled link delivers together. */
const BURST_SECONDS = 2;
const DEAREST = Math.max(...COSTS.values());

/** Gives the test of whether one connection may send a message of some cost just now. */
export function rateLimit(perSecond: number): (cost: number) => boolean {
  const allowance = bucket(Math.max(perSecond * BURST_SECONDS, DEAREST), perSecond);
  return (cost) => allowance.tryRemoveTokens(cost);
}

/** One home or phone has a whole IPv6 /64 to choose addresses from, and one customer may have a /48, which gets this many shares. */
const SHARES_A_SITE = 16;

/** The networks that an address is counted under, each with its number of shares. */
function networksOf(address: string): [network: string, shares: number][] {
  const parsed = ipaddr.isValid(address) ? ipaddr.process(address) : address;
  if (!(parsed instanceof ipaddr.IPv6)) return [[parsed.toString(), 1]];
  return [
    [parsed.parts.slice(0, 4).join(':'), 1],
    [parsed.parts.slice(0, 3).join(':'), SHARES_A_SITE],
  ];
}

/** So many of something from each network in each period. */
export class Quota {
  readonly #buckets = new Map<string, TokenBucket>();
  readonly #fresh: (shares: number) => TokenBucket;

  constructor(most: number, seconds: number) {
    this.#fresh = (shares) => bucket(most * shares, (most * shares) / seconds);
    setInterval(() => {
      for (const [network, { bucketSize }] of this.#buckets)
        if (this.#left(network) >= bucketSize) this.#buckets.delete(network);
    }, seconds * 1000).unref();
  }

  /** Counts one, and says whether it was within the quota. */
  spend(address: string): boolean {
    if (this.isSpent(address)) return false;
    for (const [network, shares] of networksOf(address)) {
      const theirs = this.#buckets.get(network) ?? this.#fresh(shares);
      this.#buckets.set(network, theirs);
      theirs.tryRemoveTokens(1);
    }
    return true;
  }

  isSpent(address: string): boolean {
    return networksOf(address).some(([network]) => this.#left(network) < 1);
  }

  #left(network: string): number {
    const theirs = this.#buckets.get(network);
    theirs?.drip();
    return theirs?.content ?? Number.POSITIVE_INFINITY;
  }
}
