import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../lists.ts';
import { seeded } from '../random.ts';
import { bestRace } from './awards.ts';
import { flipHop } from './game.ts';
import { solve } from './par.ts';
import { gridsOf } from './reruns.ts';
import { moveTile, wrongCells } from './tiles.ts';
import { ROUND_TRIP_CAP_MS, VOTE_MS, VOTE_SETTLES_MS } from './timings.ts';

/** A race that has just begun, on the slowest links that are allowed for, and a clock that moves only when told. */
function race({ players = 4, bots = [], hasAudience = false, teams = undefined, ...settings } = {}) {
  const random = seeded(5);
  const game = {
    now: 0,
    act(seat, move) {
      const { round, racers } = game.state;
      const events = flipHop.decide(game.state, seat, { round, act: racers[seat].acts, ...move }, context());
      game.state = events.reduce(flipHop.apply, game.state);
    },
    until(phase) {
      while (game.state.phase.is !== phase) {
        game.now = Math.max(game.now, flipHop.deadline(game.state));
        game.state = flipHop.expire(game.state, context()).reduce(flipHop.apply, game.state);
      }
      return game;
    },
    solve(seat, leave = 0) {
      const moves = solve(game.state.racers[seat].grid, game.state.phase.objective, true);
      for (const move of moves.slice(0, moves.length - leave)) game.act(seat, move);
    },
    claim(seat) {
      game.act(seat, { type: 'claim' });
      return game;
    },
    vote: (seat, option) => game.act(seat, { type: 'vote', option }),
    left: () => flipHop.deadline(game.state) - game.now,
  };
  const isBot = (seat) => bots.includes(seat);
  const context = () => ({ now: game.now, random, roundTrip: () => ROUND_TRIP_CAP_MS, isBot, hasAudience });
  game.state = flipHop.start({ ...flipHop.defaults, ...settings }, range(players).map(String), context(), { teams });
  game.until('race').now += 9000;
  return game;
}

const voting = (options) => race(options).claim(0).until('vote');

/** How long a prompt person takes to press the one button, and to read three forfeits and choose. */
const [FLIP_MS, CHOICE_MS] = [1000, 3000];

function flipPromptly(game) {
  game.until('ready').now += FLIP_MS;
  game.act(game.state.flipper, { type: 'flipObjective' });
  return game.until('race').now;
}

test.each([{}, { noVoteClock: true, roundSeconds: 0 }])('prompt people race again within 6 s, with %o', (settings) => {
  const game = race(settings);
  game.solve(0);
  const claimedAt = game.claim(0).now;
  expect(flipPromptly(game) - claimedAt).toBeLessThanOrEqual(6000);
});

test.each([
  ['all vote', {}, [0, 1, 2]],
  ['one never votes', {}, [1, 1]],
  ['there is no clock', { noVoteClock: true, roundSeconds: 0 }, [1, 1]],
  ['the bots have yet to vote', { bots: [2, 3] }, [0]],
])('prompt people race again within 12 s of a vote where %s', (_, settings, options) => {
  const game = race(settings);
  const claimedAt = game.claim(0).now;
  game.until('vote').now += CHOICE_MS;
  for (const [voter, option] of options.entries()) game.vote(voter + 1, option);
  expect(flipPromptly(game) - claimedAt).toBeLessThanOrEqual(12_000);
});

test('a vote ends early exactly when the votes to come cannot change it', () => {
  const choice = fc.constantFrom(null, 0, 1, 2);
  fc.assert(
    fc.property(fc.array(choice, { minLength: 1, maxLength: 7 }), (choices) => {
      const game = voting({ players: choices.length + 1 });
      for (const [voter, option] of choices.entries()) if (option !== null) game.vote(voter + 1, option);
      const leadersIf = (rest) => {
        const counts = range(3).map((option) => choices.filter((chosen) => (chosen ?? rest) === option).length);
        return String(range(3).filter((option) => counts[option] === Math.max(...counts)));
      };
      expect(game.left()).toBe(new Set(range(3).map(leadersIf)).size === 1 ? VOTE_SETTLES_MS : VOTE_MS);
    }),
    { seed: 3 },
  );
});

test('bots never decide a vote ahead of a person, and a change of mind opens it again', () => {
  const withBots = voting({ bots: [2, 3] });
  for (const bot of [2, 3]) withBots.vote(bot, 0);
  expect(withBots.left()).toBe(VOTE_MS);

  const game = voting();
  for (const voter of [1, 2]) game.vote(voter, 0);
  game.vote(2, 1);
  expect(game.left()).toBe(VOTE_MS);
});

test('the audience gets its time wherever its voice could matter', () => {
  const game = voting({ hasAudience: true });
  for (const voter of [1, 2]) game.vote(voter, 0);
  expect(game.left()).toBe(VOTE_MS);
  game.vote(3, 0);
  expect(game.left()).toBe(VOTE_SETTLES_MS);
});

test('a decided vote waits for a writer, and with no clock for as long as they like', () => {
  const game = voting({ players: 2, noVoteClock: true });
  game.act(1, { type: 'write' });
  game.vote(1, 0);
  game.act(1, { type: 'write', on: false });
  game.act(1, { type: 'write' });
  expect(game.left()).toBeGreaterThan(3_600_000);
});

test('a flip and a vote say whom they wait for', () => {
  const game = voting({ noVoteClock: true });
  game.vote(1, 0);
  expect(flipHop.waitsFor(game.state)).toEqual([2, 3]);
  game.act(1, { type: 'write' });
  expect(flipHop.waitsFor(game.state)).toEqual([1, 2, 3]);
  expect(flipHop.waitsFor(game.until('ready').state)).toEqual([1]);
  expect(flipHop.waitsFor(game.until('race').state)).toEqual([]);
});

test('the winner’s moves and the closest opponent’s can be shown again, although the tiles are laid afresh', () => {
  const game = race({ evenStart: true, teams: [0, 0, 1, 1] });
  const { starts, objective } = game.state.phase;
  for (const [seat, leave] of [0, 0, 9, 1].entries()) game.solve(seat, leave);
  const { reruns } = game.claim(0).until('ready').state;
  expect(reruns.map(({ seat }) => seat)).toEqual([0, 3]);
  const moves = solve(starts[0], objective, true);
  expect(gridsOf(reruns[0])).toEqual(
    range(moves.length + 1).map((made) => moves.slice(0, made).reduce(moveTile, starts[0])),
  );
  expect(game.until('race').claim(1).until('verdict').state.reruns).toEqual([]);
});

test('a very long run keeps its end, and no more than a little of its way there', () => {
  const game = race();
  for (const turn of range(500)) game.act(0, { type: 'swap', cell: 0, with: 1 + (turn % 8) });
  const { objective } = game.state.phase;
  game.solve(0);
  const grids = gridsOf(game.claim(0).until('verdict').state.reruns[0]);
  expect(grids.length).toBeLessThan(62);
  expect(wrongCells(grids.at(-1), objective, true)).toEqual([]);
});

test('the best race is the fastest, unless one was a photo finish between two right grids', () => {
  const game = race({ forfeits: 'off', cards: 9 });
  function round(ms, secondLeaves) {
    game.solve(0);
    game.solve(1, secondLeaves);
    game.now = game.state.phase.since + ms;
    game.claim(0).now += 40;
    game.claim(1).until('ready').until('race');
    return bestRace(game.state);
  }
  round(9000, 1);
  expect(round(8000, 1)).toEqual({ verdict: game.state.verdicts[1], winner: { seat: 0, ms: 7750 } });
  expect(round(20_000, 0)).toMatchObject({ verdict: { round: 3 }, beaten: { seat: 1 } });
});
