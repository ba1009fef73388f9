import { Callbacks, Client } from '@colyseus/sdk';

function follow(room, seen) {
  const callbacks = Callbacks.get(room);
  callbacks.onAdd('racers', (racer, seat) => callbacks.listen(racer, 'moves', (moves) => seen(seat, moves)));
  return room;
}

export async function openTable(urls, seenBy) {
  const rooms = [follow(await new Client(urls[0]).create('race'), seenBy(0))];
  const id = rooms[0].roomId;
  for (const seat of [1, 2, 3]) rooms.push(follow(await new Client(urls[0]).joinById(id), seenBy(seat)));
  return { id, move: (seat, move) => rooms[seat].send('move', move) };
}

export async function watch(url, id, seen) {
  follow(await new Client(url).joinById(id, { watching: true }), seen);
}
