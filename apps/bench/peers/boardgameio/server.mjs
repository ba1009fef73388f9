import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';
import { game } from './game.mjs';

// Its `run` takes only a port, which it hands to Node's `listen`; that also takes this form, which keeps it on loopback.
await Server({ games: [game], origins: [Origins.LOCALHOST] }).run({
  port: { port: Number(process.argv[2]), host: '127.0.0.1' },
});
console.log('peer ready');
