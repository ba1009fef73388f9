import type { Logger } from 'pino';
import type { Store } from '../store/store.ts';

const SWEEP_MS = 10_000;

/** Gives what to call at each beat. Beats go on meanwhile, and tidying that fails stops no game. */
export function expiry(store: Pick<Store, 'expire'>, logger: Logger): () => Promise<void> {
  let sweptAt = -SWEEP_MS;
  return async () => {
    if (performance.now() - sweptAt < SWEEP_MS) return;
    sweptAt = Number.POSITIVE_INFINITY;
    await store.expire().catch((error) => logger.warn({ cause: String(error) }, 'expired data could not be deleted'));
    sweptAt = performance.now();
  };
}
