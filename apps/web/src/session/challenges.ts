import type { MakeRequest, TraceRequest, VisitRequest } from '@flipnight/protocol/challenge/requests';
import type { ChallengePage } from '@flipnight/protocol/challenge/view';
import type { RefusalCode, Refused } from '@flipnight/protocol/messages';
import type { Trace } from '@flipnight/rules/run';
import { BASE, navigate } from '../device/address.ts';
import { useMemory } from '../device/memory.ts';
import { withPassword } from './password.ts';

const PATIENCE_MS = 10_000;

async function ask<Reply>(path: string, request: object): Promise<Reply | Refused> {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE_MS);
  return fetch(`${BASE}/api/challenges${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...request, secret: useMemory.getState().secret }),
    signal: stop.signal,
  })
    .then((response) => response.json())
    .catch(() => ({ refused: 'challengeOffline' }));
}

/** An empty reply says that nothing has changed, or that the challenge has just been deleted. */
export const visitChallenge = (
  link: string,
  request: Omit<VisitRequest, 'secret'>,
): Promise<ChallengePage | Refused | object> => ask(`/${encodeURIComponent(link)}`, request);

export const isView = (reply: object): reply is ChallengePage => 'version' in reply;

export const fetchTrace = (link: string, request: Omit<TraceRequest, 'secret'>): Promise<Trace | Refused> =>
  ask(`/${link}/trace`, request);

/** Goes to the new challenge, or resolves to why there is none. */
export function makeChallenge(request: Omit<MakeRequest, 'secret' | 'password'>): Promise<RefusalCode | null> {
  return withPassword(async (password) => {
    const reply = await ask<{ readonly link: string }>('', { ...request, password });
    if ('refused' in reply) return reply.refused;
    navigate(`/c/${reply.link}`);
    return null;
  });
}
