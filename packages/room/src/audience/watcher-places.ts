import { LIMITS } from '@flipnight/protocol/limits';
import type { PersonId } from '@flipnight/protocol/people/state';

/** Time enough to reload. */
const RETURN_MS = 60_000;

/** Who watches one room on this node, and whether another fits. */
export class WatcherPlaces {
  size = 0;
  /** Each browser's connections, the latest browser last. */
  readonly #devices = new Map<PersonId, number>();
  /** When each of the latest to go did so. */
  readonly #gone = new Map<PersonId, number>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  has(device: PersonId): boolean {
    return this.#devices.has(device);
  }

  ids(): PersonId[] {
    return [...this.#devices.keys()];
  }

  /** Within reason, whoever is only reloading always does. */
  fits(device: PersonId, most: number): boolean {
    const isBack = this.has(device) || this.#now() - (this.#gone.get(device) ?? -RETURN_MS) < RETURN_MS;
    return this.size < most + (isBack ? LIMITS.screens : 0);
  }

  add(device: PersonId): void {
    this.size++;
    this.#devices.set(device, (this.#devices.get(device) ?? 0) + 1);
  }

  delete(device: PersonId): void {
    const left = (this.#devices.get(device) ?? 1) - 1;
    this.size--;
    if (left > 0) this.#devices.set(device, left);
    else this.#devices.delete(device);
    const now = this.#now();
    this.#gone.delete(device);
    this.#gone.set(device, now);
    for (const [id, at] of this.#gone) if (now - at < RETURN_MS || !this.#gone.delete(id)) break;
  }
}
