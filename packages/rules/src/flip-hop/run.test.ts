import { expect, test } from 'vitest';
import { range } from '../lists.ts';
import { seeded } from '../random.ts';
import { contextAt, playOut } from '../simulate.ts';
import { flipHop } from './game.ts';
import { stepsIn } from './ghosts.ts';
import { par, solve } from './par.ts';
import { gridsIn, PARS } from './run-deal.ts';
import { wrongCells } from './tiles.ts';

const { runs } = flipHop;
const DEAL = { seed: 'sealed' };

const turnsOf = (level, ghosts = [], deal = DEAL) => [
  ...playOut(flipHop, runs.start(deal, ghosts), [level], seeded(level)),
];
const ghostOf = (level, id = `level ${level}`) => ({ id, ...runs.traceOf(turnsOf(level).at(-1).state) });

function atFirstRace(ghosts = []) {
  const game = {
    now: 0,
    state: runs.start(DEAL, ghosts),
    take: (events) => Object.assign(game, { state: events.reduce(flipHop.apply, game.state) }),
    act: (move) =>
      game.take(
        flipHop.decide(
          game.state,
          0,
          { ...move, round: game.state.round, act: game.state.racers[0].acts },
          contextAt(game.now, null),
        ),
      ),
    expire() {
      game.now = Math.max(game.now, flipHop.deadline(game.state));
      return game.take(flipHop.expire(game.state, contextAt(game.now, null)));
    },
    flip: () => game.act({ type: 'flipObjective' }).expire(),
    solve() {
      for (const move of solve(game.state.racers[0].grid, game.state.phase.objective, true)) game.act(move);
      return game.act({ type: 'claim' }).expire();
    },
  };
  return game.flip();
}

test('everybody has the same five objectives from the same tiles, however they solve them', () => {
  const [sleepy, turbo] = [1, 3].map((level) =>
    turnsOf(level)
      .at(-1)
      .state.verdicts.map(({ objective, lines: [{ start, par: moves }] }) => ({ objective, start, moves })),
  );
  expect(sleepy).toEqual(turbo);
  expect(turbo.map(({ moves }) => moves)).toEqual(PARS);
});

test.each([
  ['2027-01-01', 'AB0EF0CA2ED1CF1DA3BC0EB3DF0 AC1CF3DF2BC0AD3EF1ED3BA3BE0'],
  ['2028-02-29', 'FE3BA1AC0AD1CF1ED3BC1BE2DF3 ED3EB2BA1AC0EF2CF0CB0FD0DA3'],
])('the deal of %s never changes', (date, ends) => {
  const grids = gridsIn(date);
  expect([grids[0], grids[5]].map((grid) => grid.join('')).join(' ')).toBe(ends);
  expect(runs.start({ date }, []).racers[0].grid).toEqual(grids[0]);
});

test('a wrong claim points out the tiles, adds five seconds, and the race goes on', () => {
  const game = atFirstRace();
  game.now += 2000;
  expect(game.act({ type: 'claim' }).state.phase.pointed.length).toBeGreaterThan(0);
  expect(runs.traceOf(game.solve().state).splits).toEqual([7000]);
});

test('an objective that is not solved counts as three minutes, and the run goes on to its fifth', () => {
  const game = atFirstRace();
  while (!flipHop.result(game.state)) game.expire();
  expect(runs.traceOf(game.state).splits).toEqual(range(5).map(() => 180_000));
});

test('after an outage the tiles go back, and each spare objective is another of the same par', () => {
  const game = atFirstRace([ghostOf(3)]);
  const { grid } = game.state.racers[0];
  const seen = [game.state.phase.objective];
  for (const _ of range(3)) {
    game.act({ type: 'flip', cell: 0 }).take(runs.afterOutage(game.state, game.now, game.now + 60_000));
    game.now += 60_000;
    expect(game.flip().state.racers[0].grid).toEqual(grid);
    seen.push(game.state.phase.objective);
  }
  expect(new Set(seen.map(String)).size).toBe(4);
  expect(seen.map((objective) => par(grid, objective, true))).toEqual([14, 14, 14, 14]);
  game.now += 3000;
  expect(runs.traceOf(game.solve().state)).toEqual({ splits: [3000], trails: [''] });
});

test('an outage after an objective’s time was up changes nothing', () => {
  const { state, now } = atFirstRace();
  expect(runs.afterOutage(state, now + 180_000, now + 999_000)).toEqual([]);
});

test('a ghost makes each of its moves at its own time and no sooner, and ends on the objective', () => {
  const ghost = ghostOf(3);
  for (const { state, now } of turnsOf(1, [ghost])) {
    const [{ moves, grid, splits }] = state.run.ghosts;
    if (state.phase.is !== 'race') continue;
    const [ms, steps] = [now - state.phase.since, stepsIn(ghost.trails[state.round - 1])];
    expect(moves).toBeLessThanOrEqual(steps.filter(({ at }) => at <= ms).length);
    expect(moves).toBeGreaterThanOrEqual(steps.filter(({ at }) => at < ms).length);
    if (splits.length === state.round) expect(wrongCells(grid, state.phase.objective, true)).toEqual([]);
  }
  expect(turnsOf(1, [ghost]).at(-1).state.run.ghosts[0].splits).toEqual(ghost.splits);
});

test('three ghosts race: those of the middle at first, and then those nearest my own time', () => {
  const field = [5, 10, 20, 40, 80, 160].map((seconds) => ({
    id: `${seconds}`,
    splits: range(5).map(() => seconds * 1000),
    trails: [],
  }));
  const racingIn = (level, round) =>
    turnsOf(level, field)
      .find(({ state }) => state.round === round)
      .state.run.ghosts.map(({ id }) => Number(id));
  expect([racingIn(3, 1), racingIn(3, 2), racingIn(1, 5)]).toEqual([
    [10, 20, 40],
    [5, 10, 20],
    [20, 40, 80],
  ]);
});
