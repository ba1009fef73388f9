import { GAMES } from '@flipnight/protocol/games';
import { isConnected } from '@flipnight/protocol/people/state';
import type { RunEvent, RunState } from '@flipnight/protocol/run/state';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { NOBODY } from '../core/exit.ts';
import type { Consequence, Feature } from '../core/feature.ts';
import { gameContext, played } from '../match/playing.ts';
import { afterOutage } from './outage.ts';

/** Somebody who closes the page during the last pause has finished, and may never come back. */
const finishIfDecided: Consequence = (room, _, { random }) => {
  const { run, match, people, at } = room;
  if (!run || !match || match.result || match.clock.is === 'running' || people.some(isConnected)) return [];
  const context = { now: at, random, roundTrip: () => 0 };
  const next = played(
    room,
    match,
    GAMES[match.game].rules.expire(match.state, gameContext(room, match, context)),
    context,
  );
  return !isRefusal(next) && next.some(({ type }) => type === 'finished') ? next : [];
};

export const run: Feature<RunState, RunEvent> = {
  routes: {},
  bars: (room, { type }) => (room.run && type !== 'play' ? refuse('onlyMoves') : null),
  after: [finishIfDecided],
  // The game's clock does not count a jump, which may be a server that has slept.
  afterJump: (room) => afterOutage(room, [room.at], room.at),
  shares: { state: { run: NOBODY }, events: { runBegan: NOBODY } },
};
