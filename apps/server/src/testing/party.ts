import { Client } from '@flipnight/harness/client';
import { cleanUp } from '@flipnight/harness/processes';
import { ROUND_TRIP_SAMPLES } from '@flipnight/protocol/match/round-trip';
import { gameTime } from '@flipnight/protocol/match/state';
import { solve } from '@flipnight/rules/flip-hop/par';
import { afterAll } from 'vitest';

const clients = [];
afterAll(() => {
  for (const client of clients) client.close();
  cleanUp();
});

export function connect({ url }, options) {
  clients.push(new Client(url, options));
  return clients.at(-1);
}

/** A host and a guest, who both know that the other is there. */
export async function pair(hostAt, game = 'flip7', settings = {}, guestAt = hostAt) {
  const host = await connect(hostAt).host({ game, settings });
  const guest = await connect(guestAt).join(host.code, 'Guest');
  await host.until((_, room) => room.seq >= guest.room.seq);
  return [host, guest];
}

export const outcome = (answer) => answer.refused ?? 'ok';

export const next = (client, message) => new Promise((resolve) => client.socket.once(message, resolve));

/** Sends a race's acts one after another, without waiting for answers. */
export function acts(client, ...moves) {
  const { round, racers } = client.state;
  return Promise.all(
    moves.map((move, index) => client.play({ ...move, round, act: racers[client.seat].acts + index })),
  );
}

export function solution({ state, seat }) {
  return solve(state.racers[seat].grid, state.phase.objective, state.racers[seat].facing);
}

/** Resolves once the server has timed a client's link. Call it before its race begins. */
export async function measured(client) {
  let pings = 0;
  await new Promise((timed) => client.socket.io.on('ping', () => ++pings === ROUND_TRIP_SAMPLES && timed()));
}

/** Claims as soon as the race is on, and gives how much the server took off its time for the link. */
export async function allowanceOf(client) {
  await client.until((state) => state?.phase.is === 'race');
  const { since } = client.state.phase;
  const commits = [];
  client.on('commit', (commit) => commits.push(commit));
  const [{ seq }] = await acts(client, { type: 'claim' });
  await client.until(({ verdicts }) => verdicts.length);
  const arrived = gameTime(client.room.match.clock, commits.find((commit) => commit.seq === seq).at);
  return arrived - since - client.state.verdicts[0].claims.find(({ seat }) => seat === client.seat).ms;
}
