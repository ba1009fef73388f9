import { Client } from '@flipnight/harness/client';
import { cleanUp } from '@flipnight/harness/processes';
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
