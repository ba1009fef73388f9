import { RateLimiterMemory } from 'rate-limiter-flexible';

/** So many of something from each address in each period. */
export class Quota {
  readonly #limiter: RateLimiterMemory;

  constructor(points: number, seconds: number) {
    this.#limiter = new RateLimiterMemory({ points, duration: seconds });
  }

  /** Counts one, and says whether it was within the quota. */
  spend(address: string): Promise<boolean> {
    return this.#limiter.consume(address).then(
      () => true,
      () => false,
    );
  }

  async isSpent(address: string): Promise<boolean> {
    return (await this.#limiter.get(address))?.remainingPoints === 0;
  }
}
