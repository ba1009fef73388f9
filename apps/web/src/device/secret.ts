import { BASE } from './address.ts';
import { remember, useMemory } from './memory.ts';

/** A page does not wait longer than this for its old secret. */
const PATIENCE_MS = 4000;

const hasCookie = (): boolean => document.querySelector<HTMLMetaElement>('meta[name=cookie]')?.content === 'true';

async function exchange(isNew: boolean): Promise<void> {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE_MS);
  const body = JSON.stringify({ secret: useMemory.getState().secret, isNew });
  const answer = await fetch(`${BASE}/api/secret`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
    signal: stop.signal,
  });
  if (answer.ok) remember({ secret: (await answer.json()).secret, isSecretUnsettled: false });
}

/** Takes the secret back from the server's cookie, if the browser has wiped its own copy. */
export async function recoverSecret(): Promise<void> {
  // Where the server may not keep a cookie, this is when one from an earlier release is expired.
  if (!useMemory.getState().isSecretUnsettled) return hasCookie() ? keepSecret() : undefined;
  if (hasCookie()) await exchange(true).catch(() => {});
  else remember({ isSecretUnsettled: false });
}

/** Has the server set that cookie, or start its time again. */
export const keepSecret = (): void => void exchange(useMemory.getState().isSecretUnsettled).catch(() => {});
