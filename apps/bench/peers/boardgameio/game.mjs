import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { moveTile, TILES } from '../tiles.mjs';

export const game = {
  name: 'race',
  setup: ({ ctx }) => ({ racers: Array.from({ length: ctx.numPlayers }, () => ({ grid: [...TILES], moves: 0 })) }),
  turn: { activePlayers: ActivePlayers.ALL },
  // There is no undo in a race, and its stack would otherwise be sent with every update.
  disableUndo: true,
  moves: {
    move: {
      move({ G, playerID }, move) {
        const racer = G.racers[playerID];
        if (!moveTile(racer.grid, move)) return INVALID_MOVE;
        racer.moves++;
      },
      // Everybody moves at once, so a move must not be dropped because another came first.
      ignoreStaleStateID: true,
      client: false,
    },
  },
};
