import { BASE } from './address.ts';

/** Long enough for whatever the page needs just now to have loaded first. */
const SETTLE_MS = 1500;

/** Starts the service worker, which browsers allow only over HTTPS or on localhost. */
export function keepForOffline(): void {
  if (import.meta.env.PROD)
    setTimeout(() => navigator.serviceWorker?.register(`${BASE}/worker.js`).catch(() => {}), SETTLE_MS);
}
