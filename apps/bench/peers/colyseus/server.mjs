import { schema } from '@colyseus/schema';
import { defineRoom, defineServer, Room } from 'colyseus';
import { moveTile, TILES } from '../tiles.mjs';

const Racer = schema({ grid: ['string'], moves: 'uint32' });
const Race = schema({ racers: [Racer] });

class RaceRoom extends Room {
  state = new Race();

  messages = {
    move: (client, move) => {
      const racer = this.state.racers[client.userData?.seat];
      if (racer && moveTile(racer.grid, move)) racer.moves++;
    },
  };

  onJoin(client, { watching }) {
    if (watching) return;
    const racer = new Racer();
    racer.moves = 0;
    racer.grid.push(...TILES);
    client.userData = { seat: this.state.racers.push(racer) - 1 };
  }
}

await defineServer({ rooms: { race: defineRoom(RaceRoom) } }).listen(Number(process.argv[2]), '127.0.0.1');
console.log('peer ready');
