import { expect, test } from 'vitest';
import { placesOf } from '../game.ts';
import { indexesWhere, range, update } from '../lists.ts';
import { seeded } from '../random.ts';
import { contextAt, playOut } from '../simulate.ts';
import { apply } from './apply.ts';
import { awards } from './awards.ts';
import { closeness } from './closeness.ts';
import { STOCK_NAMES } from './forfeits.ts';
import { flipHop } from './game.ts';
import { givenCells, MOST_HELP } from './helps.ts';
import { solve } from './par.ts';
import { predictions } from './predictions.ts';
import { moveTile, parseGrid, wrongCells } from './tiles.ts';

const context = (now = 0, seed = 1) => contextAt(now, seeded(seed));
const begin = (players, settings = {}, lineup = {}, seed = 1) =>
  flipHop.start(
    { ...flipHop.defaults, ...settings },
    range(players).map((seat) => `p${seat}`),
    context(0, seed),
    lineup,
  );
const next = (state, now = 0) => flipHop.expire(state, context(now)).reduce(apply, state);
const move = (state, seat, made, now = 0) =>
  flipHop.decide(state, seat, { round: state.round, act: 0, ...made }, context(now)).reduce(apply, state);
const racing = (state) => next(next(state));

/** A round in which one seat claims, rightly or not, up to whatever follows its verdict. */
function claimed(ready, seat, isRight, ms = 1000, now = 0) {
  const race = racing(ready);
  const racers = update(race.racers, seat, (racer) => ({
    ...racer,
    grid: isRight ? solve(racer.grid, race.phase.objective, true).reduce(moveTile, racer.grid) : racer.grid,
  }));
  return next(next(move({ ...race, racers }, seat, { type: 'claim' }, ms)), now);
}

test('a helped racer starts with that many tiles right, a whole set, and something left to do', () => {
  for (const seed of range(40)) {
    const tiles = 1 + (seed % MOST_HELP);
    const { racers, phase } = racing(begin(2, { helps: { p1: tiles } }, {}, seed));
    expect(Math.min(...wrongCells(racers[1].grid, phase.objective, true))).toBeGreaterThanOrEqual(tiles);
    expect(wrongCells(racers[1].grid, phase.objective, false)).not.toEqual([]);
    expect(parseGrid(racers[1].grid)).toEqual(phase.starts[1]);
  }
});

test('forfeits can be off, left out, or all on the ballot', () => {
  const after = (settings) => claimed(begin(2, settings), 0, false).phase;
  expect(after({ forfeits: 'off' }).is).toBe('ready');
  expect(after({ leftOut: STOCK_NAMES }).is).toBe('ready');
  expect(after({ leftOut: STOCK_NAMES.filter((kind) => kind !== 'mum') }).options).toEqual([
    { forfeit: { kind: 'mum' }, by: null },
  ]);
  expect(after({ wholeList: true }).options).toHaveLength(15);
});

test('a vote with no clock ends when all have voted, and somebody who is away sides with the others', () => {
  const open = claimed(begin(3, { noVoteClock: true }), 0, false);
  const one = move(open, 1, { type: 'vote', option: 2 });
  expect(one.phase.until).toBeGreaterThan(3_600_000);
  expect(flipHop.awayMove(one, 2)).toMatchObject({ type: 'vote', option: 2 });
  expect(move(one, 2, flipHop.awayMove(one, 2)).phase.until).toBeLessThan(1000);
});

test('a group’s own forfeit is kept, and is on the next game’s ballot', () => {
  const sentenced = next(
    move(claimed(begin(2, { keepOwn: true }), 0, false), 1, { type: 'propose', text: 'Moo', trigger: 'flip' }),
  );
  const kept = flipHop.nextSettings(sentenced);
  expect(kept).toEqual({ own: [{ text: 'Moo', trigger: 'flip' }] });
  expect(claimed(begin(2, kept), 0, false).phase.options.at(-1).forfeit).toEqual({
    kind: 'invented',
    text: 'Moo',
    trigger: 'flip',
  });
});

test('the audience counts as one voice', () => {
  const open = claimed(begin(4), 0, false);
  const heard = predictions.vote(open, '2').reduce(apply, open);
  const winner = (votes) =>
    next(votes.reduce((state, option, index) => move(state, index + 1, { type: 'vote', option }), heard)).phase.held
      .forfeit;
  expect(winner([0, 2])).toEqual(open.phase.options[2].forfeit);
  expect(winner([0, 0])).toEqual(open.phase.options[0].forfeit);
});

test('teams pool their cards, and a larger one rests its players in turn', () => {
  let state = begin(5, { cards: 3, forfeits: 'off' }, { teams: [0, 0, 0, 1, 1] });
  const rested = [];
  for (const _ of range(3)) {
    const [resting] = indexesWhere(state.racers, ({ isResting }) => isResting);
    rested.push(resting);
    expect(flipHop.decide(racing(state), resting, { type: 'claim', round: state.round, act: 0 }, context())).toEqual({
      refused: 'notYourTurn',
    });
    state = claimed(state, (resting + 1) % 3, true);
  }
  expect(rested.sort()).toEqual([0, 1, 2]);
  expect(placesOf(flipHop.result(state))).toEqual([1, 1, 1, 2, 2]);
});

const onFloor = (state, seats) => seats.find((seat) => !state.racers[seat].isResting);
const afterForfeit = (state) => (state.phase.is === 'vote' ? next(next(state)) : state);

test('whoever comes on for a team-mate takes over their forfeits', () => {
  const opening = begin(3, {}, { teams: [0, 0, 1] });
  const first = onFloor(opening, [0, 1]);
  const { racers } = afterForfeit(claimed(opening, first, false));
  expect([racers[first], racers[1 - first]].map(({ isResting, forfeits }) => [isResting, forfeits.length])).toEqual([
    [true, 0],
    [false, 1],
  ]);
});

test('on Hard, a team of two has no more lives than a lone racer', () => {
  let state = begin(3, { hard: true }, { teams: [0, 0, 1] });
  for (const _ of range(2)) {
    const unburdened = { ...state, racers: state.racers.map((racer) => ({ ...racer, forfeits: [] })) };
    state = afterForfeit(claimed(unburdened, onFloor(state, [0, 1]), false));
  }
  expect(placesOf(flipHop.result(state))).toEqual([2, 2, 1]);
});

test('after a last round the most cards wins, a tie goes to the fastest card, and with no card play goes on', () => {
  const last = (state) => flipHop.callLastRound(state).reduce(apply, state);
  const opening = begin(2, { forfeits: 'off' });
  expect(claimed(last(opening), 0, false).phase.is).toBe('ready');
  expect(
    [900, 1100].map((ms) => flipHop.result(claimed(last(claimed(opening, 0, true, 1000)), 1, true, ms)).winner),
  ).toEqual([1, 0]);
});

test('a race of more than eight calls its last round after 13 minutes, and a printed one never does', () => {
  expect(
    [
      [9, 12],
      [9, 13],
      [8, 60],
    ].map(([players, minutes]) => claimed(begin(players), 0, true, 1000, minutes * 60_000).lastRound),
  ).toEqual([undefined, 2, undefined]);
});

test('somebody who is out ranks below all who are not, whatever their cards', () => {
  expect(placesOf({ winner: 0, scores: [0, 2, 1], out: [1] })).toEqual([1, 3, 2]);
});

test('closeness never tells a match from a near miss', () => {
  const race = racing(begin(2));
  const solved = solve(race.racers[0].grid, race.phase.objective, true).reduce(moveTile, race.racers[0].grid);
  const shown = (grid) => closeness({ ...race, racers: [{ ...race.racers[0], grid }] }, 0);
  expect(shown(solved)).toBe(shown(moveTile(solved, { type: 'rotate', cell: 0, by: 1 })));
});

test('in Solo, switching facing clears the crosses', () => {
  const checked = move(racing(begin(1, { mode: 'solo' })), 0, { type: 'claim' });
  expect(checked.phase.pointed.length > 0).toBe(true);
  expect(move(checked, 0, { type: 'facing', on: true }).phase.pointed).toEqual([]);
});

test('bots finish a game under any mix of house rules', () => {
  for (const seed of range(6)) {
    const settings = {
      cards: 2,
      hard: seed % 2 === 0,
      wholeList: seed % 3 === 0,
      noVoteClock: seed > 2,
      helps: { p0: seed },
    };
    const { state } = [
      ...playOut(
        flipHop,
        begin(3, settings, { teams: seed % 2 ? [0, 1, 1] : undefined }, seed),
        [2, 2, 2],
        seeded(seed),
      ),
    ].at(-1);
    expect(awards(state).length).toBeGreaterThan(1);
  }
});

test('a given tile loses its tick when it is turned, unless facing is ignored', () => {
  const ticked = (easy) => {
    const turned = move(racing(begin(2, { easy, helps: { p0: 3 } })), 0, { type: 'rotate', cell: 1, by: 1 });
    const { racers, phase } = move(turned, 0, { type: 'flip', cell: 2, act: 1 });
    return givenCells(racers[0], phase.starts[0]);
  };
  expect(ticked(false)).toEqual([0]);
  expect(ticked(true)).toEqual([0, 1]);
});

test('Solo’s next game faces as the last one did, and its times are not retold', () => {
  const ended = claimed(move(begin(1, { mode: 'solo', cards: 1 }), 0, { type: 'facing', on: true }), 0, true);
  expect(begin(1, { ...ended.settings, ...flipHop.nextSettings(ended) }).racers[0].facing).toBe(true);
  expect(flipHop.feats(ended)).toEqual([]);
});
