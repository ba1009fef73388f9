/** Not again within this long, so that nodes of two versions cannot keep a page reloading. */
const RELOAD_GAP_MS = 30_000;

export function reloadOnce(reason: string): void {
  try {
    const name = `flipnight.reloaded.${reason}`;
    if (Math.abs(Date.now() - Number(sessionStorage.getItem(name))) < RELOAD_GAP_MS) return;
    sessionStorage.setItem(name, String(Date.now()));
    location.reload();
  } catch {
    // Without storage there is no telling a loop, so the page carries on as it is.
  }
}

export function reloadIfOutdated(build: string): void {
  const own = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
  if (!import.meta.env.PROD || own === build) return;
  // On a slow network the reload may be served from the old cache, until the new release's worker takes over.
  navigator.serviceWorker?.addEventListener('controllerchange', () => reloadOnce(`${build}.worker`), { once: true });
  reloadOnce(build);
}
