import { create } from 'zustand';
import { BASE } from './address.ts';

/** Not again within this long, so that nodes of two versions cannot keep a page reloading. */
const RELOAD_GAP_MS = 30_000;
const ASK_AGAIN_MS = 1000;

/** Says whether it will. */
function reloadOnce(reason: string): boolean {
  try {
    const name = `flipnight.reloaded.${reason}`;
    if (Math.abs(Date.now() - Number(sessionStorage.getItem(name))) < RELOAD_GAP_MS) return false;
    sessionStorage.setItem(name, String(Date.now()));
    location.reload();
    return true;
  } catch {
    // Without storage there is no telling a loop, so the page carries on as it is.
    return false;
  }
}

export function reloadIfOutdated(build: string): void {
  const own = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
  if (!import.meta.env.PROD || own === build) return;
  // On a slow network the reload may be served from the old cache, until the new release's worker takes over.
  navigator.serviceWorker?.addEventListener('controllerchange', () => reloadOnce(`${build}.worker`), { once: true });
  reloadOnce(build);
}

/** A part of the page has failed to come, and the page is waiting to load afresh. */
export const useIsCutOff = create(() => false);

/**
 * A script fails to come in an outage, or when a new version has been deployed, and a browser does not ask for it twice.
 * To reload in an outage would end on the browser's own error page, where a television would stay all night.
 */
export async function reloadWhenServed(): Promise<void> {
  if (useIsCutOff.getState()) return;
  useIsCutOff.setState(true);
  while (!(await fetch(`${BASE}/healthz`, { cache: 'no-store' }).catch(() => null))?.ok)
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  useIsCutOff.setState(reloadOnce('scripts'));
}
