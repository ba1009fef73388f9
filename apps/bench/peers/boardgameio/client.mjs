import { randomUUID } from 'node:crypto';
import { Client } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { game } from './game.mjs';

function join(server, matchID, playerID, seen) {
  const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
  const client = Client({ game, numPlayers: 4, matchID, playerID, multiplayer, debug: false });
  client.start();
  return new Promise((resolve) =>
    client.subscribe((state) => {
      if (!state) return;
      for (const [seat, { moves }] of state.G.racers.entries()) seen(seat, moves);
      resolve(client);
    }),
  );
}

export async function openTable(urls, seenBy) {
  const id = randomUUID();
  const clients = [];
  for (const seat of [0, 1, 2, 3]) clients.push(await join(urls[0], id, String(seat), seenBy(seat)));
  return { id, move: (seat, move) => clients[seat].moves.move(move) };
}

export const watch = (url, id, seen) => join(url, id, undefined, seen);
