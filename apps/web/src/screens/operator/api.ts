import type { ServerStatus } from '@flipnight/protocol/operator';
import { useEffect, useState } from 'react';
import { BASE } from '../../device/address.ts';
import { remember, useMemory } from '../../device/memory.ts';

export interface Declined {
  readonly refused: string;
  readonly cause?: string;
}

/** Asks one of the operator's routes, with the key that this browser holds. */
export async function request(
  method: string,
  path: string,
  body?: BodyInit,
  key = useMemory.getState().operatorKey,
): Promise<Response | Declined> {
  const headers = {
    authorization: `Bearer ${encodeURIComponent(key)}`,
    'content-type': 'application/json',
  };
  try {
    const response = await fetch(`${BASE}/api/admin${path}`, { method, headers, body });
    return response.ok
      ? response
      : await response.json().catch(() => ({ refused: response.status === 404 ? 'noOperator' : 'offline' }));
  } catch {
    return { refused: 'offline' };
  }
}

export async function ask<Answer extends object>(
  method: string,
  path: string,
  body?: BodyInit,
): Promise<Answer | Declined> {
  const answer = await request(method, path, body);
  return answer instanceof Response ? answer.json().catch(() => ({ refused: 'offline' })) : answer;
}

/** A key takes the place of the one that is stored only if the server takes it. Resolves to why not. */
export async function tryKey(operatorKey: string): Promise<string | null> {
  const answer = await request('GET', '/status', undefined, operatorKey);
  if (!(answer instanceof Response)) return answer.refused;
  remember({ operatorKey });
  return null;
}

const POLL_MS = 1500;

/** How the server stands, kept fresh. A wrong key is not tried again, since guesses are limited. */
export function useStatus(): [ServerStatus | Declined | null, (status: ServerStatus | Declined) => void] {
  const key = useMemory(({ operatorKey }) => operatorKey);
  const [status, setStatus] = useState<ServerStatus | Declined | null>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function look(): Promise<void> {
      const answer = key ? await ask<ServerStatus>('GET', '/status') : { refused: 'needKey' };
      if (!isWanted) return;
      setStatus(answer);
      if (!('refused' in answer) || answer.refused === 'offline' || answer.refused === 'tooManyGuesses')
        timer = setTimeout(look, POLL_MS);
    }
    void look();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return [status, setStatus];
}
