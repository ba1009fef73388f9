import { hopPosition } from '@flipnight/harness/positions';
import { startServer } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import { Wire } from '@flipnight/harness/wire';
import { ROUND_TRIP_SAMPLES } from '@flipnight/protocol/round-trip';
import { beforeAll, expect, test } from 'vitest';
import { acts, connect, outcome, pair, solution } from '../testing/party.ts';

let server = null;
beforeAll(async () => {
  server = await startServer();
});

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function measured(client) {
  for (let probes = 0; probes < ROUND_TRIP_SAMPLES; probes++)
    await new Promise((resolve) => client.socket.once('probe', resolve));
}

/** Two players, each claiming a set time after the objective reaches them. */
async function race(players) {
  const host = await connect(server).host({ game: 'flip-hop' });
  await host.send({ type: 'role', person: host.you, role: 'spectator' });
  const clients = [];
  for (const { roundTrip, stall } of players) {
    const client = connect(await Wire.to(server.port, roundTrip));
    if (stall) client.socket.off('probe').on('probe', (answer) => setTimeout(answer, stall));
    await Promise.all([measured(client), client.join(host.code, 'Racer')]);
    clients.push(client);
  }
  const reactions = clients.map(async (client, seat) => {
    await client.until((state) => state?.phase.is === 'race');
    await sleep(players[seat].reacts);
    await acts(client, { type: 'claim' });
  });
  await stage(server.data, host, (opening) => ({ ...opening, phase: { is: 'countdown', until: 500 } }));
  await Promise.all(reactions);
  await host.until(({ verdicts }) => verdicts[0]?.claims.length === 2);
  return host.state.verdicts[0].claims;
}

test.each([
  ['slow', 200, 10],
  ['fast', 10, 200],
])('the player on the %s link wins by reacting 40 ms sooner', async (_, sooner, later) => {
  const claims = await race([
    { roundTrip: later, reacts: 440 },
    { roundTrip: sooner, reacts: 400 },
  ]);
  expect(claims.map(({ seat }) => seat)).toEqual([1, 0]);
});

test('stalling its pings gains a client no more than the cap', async () => {
  const [first, cheat] = await race([
    { roundTrip: 0, reacts: 1000, stall: 600 },
    { roundTrip: 0, reacts: 700 },
  ]);
  expect(first.seat).toBe(1);
  expect(cheat.ms).toBeGreaterThanOrEqual(1000 - 250 - 2);
});

test('on a slow link, a claim is judged after the moves sent before it', async () => {
  const [host, guest] = await pair(server, 'flip-hop', {}, await Wire.to(server.port, 300));
  await stage(server.data, host, hopPosition());
  await guest.until((state) => state?.phase.is === 'race');
  expect(new Set((await acts(guest, ...solution(guest), { type: 'claim' })).map(outcome))).toEqual(new Set(['ok']));
  await host.until(({ verdicts }) => verdicts.length);
  expect(host.state.verdicts[0].outcome).toBe('match');
});
