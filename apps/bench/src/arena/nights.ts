// Planned nights, and how long anybody has nothing to do, among people who take 3 s over each choice.

import type { NewCommand } from '@flipnight/protocol/commands';
import type { GameId } from '@flipnight/protocol/game-list';
import { GAMES } from '@flipnight/protocol/games';
import { nextPlanned } from '@flipnight/protocol/plan/state';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { makeCommit } from '@flipnight/room/core/commit';
import { decide } from '@flipnight/room/core/decide';
import type { Decision } from '@flipnight/room/core/decision';
import { FEATURES } from '@flipnight/room/features';
import { open } from '@flipnight/room/hosting/opening';
import { played } from '@flipnight/room/match/playing';
import { askedOf } from '@flipnight/rules/cards/moves';
import { predictions } from '@flipnight/rules/cards/predictions';
import type { State } from '@flipnight/rules/cards/state';
import type { BotLevel, Game } from '@flipnight/rules/game';
import { isRefusal } from '@flipnight/rules/game';
import { item, range } from '@flipnight/rules/lists';
import { between, seeded } from '@flipnight/rules/random';
import { contextAt, playOut } from '@flipnight/rules/simulate';
import { percentile, round } from '../report.ts';

const CHOOSING_MS = 3000;
const WITHIN = 0.15;

type AnyGame = Game<object, unknown, unknown, unknown>;

/** A racer's bot has a hand of its own. At cards, bots are slowed to people. */
const unhurried = (game: AnyGame): AnyGame => ({
  ...game,
  botMove(state, seat, ...rest) {
    const plan = game.botMove(state, seat, ...rest);
    const asked = 'hands' in (state as object) ? askedOf(state as State, seat) : null;
    return plan && asked ? { ...plan, at: asked.since + CHOOSING_MS } : plan;
  },
});

/** The real planner, with each game played out by its rules. Between games the host takes from 20 s to over a minute. */
function nightMinutes(players: number, minutes: number, seed: number): number {
  const random = seeded(seed, players, minutes);
  const context = { now: 0, random, roundTrip: () => 0 };
  let room = BLANK_ROOM;
  function commit(events: Decision): void {
    if (isRefusal(events)) throw new Error(events.refused);
    ({ room } = makeCommit(FEATURES, room, { at: context.now, events }, { random, setForward: 0, gamesOf: () => 0 }));
  }
  const send = (command: NewCommand): void => commit(decide(FEATURES, room, 'host', { id: '', ...command }, context));
  commit(open({ id: 'room', host: 'host', links: null, game: 'flip7', profile: { name: 'Host' } }, context));
  for (const _ of range(players - 1)) send({ type: 'addBot' });
  send({ type: 'plan', minutes });
  const levels = range(players).map((): BotLevel => (random(3) ? 2 : 1));
  for (;;) {
    send({ type: 'start' });
    const { match } = room;
    if (!match?.planned) throw new Error('The game is not the plan’s');
    const { lastRoundAt } = match.planned;
    const rules = unhurried(GAMES[match.game].rules);
    let last = { state: match.state, now: 0 };
    for (last of playOut(rules, last.state, levels, random)) if (last.now >= lastRoundAt) break;
    const called = rules.result(last.state)
      ? last.state
      : (rules.callLastRound?.(last.state) ?? []).reduce(rules.apply, last.state);
    for (last of playOut(rules, called, levels, random, last.now));
    context.now += last.now;
    commit(played(room, { ...match, state: last.state }, [], context));
    if (!nextPlanned(room)) return context.now / 60_000;
    context.now += between(20_000, 70_000, random);
  }
}

function punctuality(players: number, nights: number): Record<string, number> {
  const errors = [30, 60, 90].flatMap((minutes) =>
    range(nights).map((seed) => Math.abs(nightMinutes(players, minutes, seed) / minutes - 1)),
  );
  return {
    nights: errors.length,
    onTime: round(errors.filter((error) => error <= WITHIN).length / errors.length),
    worstError: round(Math.max(...errors), 3),
  };
}

/** In each game of eight, the longest that anybody had no choice or prediction to make. The median game, and the worst. */
function idleness(game: GameId, games: number, withPredictions: boolean): Record<string, number> {
  const rules = unhurried(GAMES[game].rules);
  const seats = range(8);
  const longest = range(games).map((seed) => {
    const random = seeded(seed);
    let state = rules.start(rules.defaults, seats.map(String), contextAt(0, random)) as State;
    const busyAt = seats.map(() => 0);
    let most = 0;
    for (const turn of playOut(
      rules,
      state,
      seats.map(() => 2),
      random,
    )) {
      for (const seat of seats) {
        if (askedOf(state, seat) || (withPredictions && predictions.forIdle(state, seat))) busyAt[seat] = turn.now;
        most = Math.max(most, turn.now - item(busyAt, seat));
      }
      state = turn.state as State;
    }
    return most / 1000;
  });
  return { medianSeconds: round(percentile(longest, 0.5), 0), worstSeconds: round(Math.max(...longest), 0) };
}

export const nightsArena = (nights: number): Record<string, unknown> => ({
  planned: Object.fromEntries([3, 8, 24].map((players) => [`of${players}`, punctuality(players, nights)])),
  longestIdle: Object.fromEntries(
    (['flip7', 'vengeance'] as const).flatMap((game) => [
      [`${game}Without`, idleness(game, nights * 5, false)],
      [`${game}WithPredictions`, idleness(game, nights * 5, true)],
    ]),
  ),
});
