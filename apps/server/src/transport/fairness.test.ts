import { hopPosition } from '@flipnight/harness/positions';
import { startServer } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import { Wire } from '@flipnight/harness/wire';
import { beforeAll, expect, test } from 'vitest';
import { acts, allowanceOf, connect, measured, outcome, pair, solution } from '../testing/party.ts';

let server = null;
beforeAll(async () => {
  server = await startServer();
});

// Who wins, given each link's round trip, is tested in the room's package. These are about timing a real link.

async function allowanceOver(roundTrip) {
  const client = await connect(await Wire.to(server.port, roundTrip)).host({ game: 'flip-hop' });
  await connect(server).join(client.code, 'Rival');
  await client.until((_, { people }) => people.length === 2);
  await Promise.all([measured(client), stage(server.data, client, hopPosition())]);
  return allowanceOf(client);
}

test('a slow link is allowed its round trip, and a fast one is not', async () => {
  const [slow, fast] = await Promise.all([allowanceOver(200), allowanceOver(10)]);
  expect(slow).toBeGreaterThanOrEqual(195);
  expect(fast).toBeLessThan(195);
});

test('a slower one gains no more than the cap', async () => {
  expect(await allowanceOver(400)).toBe(250);
});

test('on a slow link, a claim is judged after the moves sent before it', async () => {
  const [host, guest] = await pair(server, 'flip-hop', {}, await Wire.to(server.port, 300));
  await stage(server.data, host, hopPosition());
  await guest.until((state) => state?.phase.is === 'race');
  expect(new Set((await acts(guest, ...solution(guest), { type: 'claim' })).map(outcome))).toEqual(new Set(['ok']));
  await host.until(({ verdicts }) => verdicts.length);
  expect(host.state.verdicts[0].outcome).toBe('match');
});
