import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../lists.ts';
import { seeded } from '../random.ts';
import { contextAt, playOut } from '../simulate.ts';
import { INVENTED_TRIGGERS, STOCK_NAMES } from './forfeits.ts';
import { flipHop } from './game.ts';
import { solve } from './par.ts';
import { moveTile, parseGrid, randomGrid, randomObjective, SNAILS, wrongCells } from './tiles.ts';
import { offerable } from './vote.ts';

/** A game played by hand, on a clock that moves only when told. */
function table({ players = 2, forfeits = [], trips = [], ...settings } = {}) {
  const random = seeded(3);
  const context = () => ({ now: game.now, random, roundTrip: (seat) => trips[seat] ?? 0 });
  const first = flipHop.start({ ...flipHop.defaults, ...settings }, range(players).map(String), contextAt(0, random));
  const held = (seat) => (forfeits[seat] ?? []).map((kind) => ({ forfeit: { kind, snail: 'A' }, round: null }));
  const game = {
    now: 0,
    state: { ...first, racers: first.racers.map((racer, seat) => ({ ...racer, forfeits: held(seat) })) },
    act(seat, move) {
      const { round, racers } = game.state;
      const events = flipHop.decide(game.state, seat, { round, act: racers[seat].acts, ...move }, context());
      if (events.refused) return events.refused;
      game.state = events.reduce(flipHop.apply, game.state);
      return 'ok';
    },
    until(phase) {
      do {
        game.now = Math.max(game.now, flipHop.deadline(game.state));
        game.state = flipHop.expire(game.state, context()).reduce(flipHop.apply, game.state);
      } while (game.state.phase.is !== phase && game.state.phase.is !== 'won');
      return game;
    },
    solve(seat) {
      const { grid, facing } = game.state.racers[seat];
      for (const move of solve(grid, game.state.phase.objective, facing)) game.act(seat, move);
    },
    win(seat) {
      game.solve(seat);
      game.act(seat, { type: 'claim' });
      return game.until('verdict');
    },
  };
  return game.until('race');
}

const flip = { type: 'flip', cell: 0 };
const swap = { type: 'swap', cell: 0, with: 1 };
const claim = { type: 'claim' };

test('a shortest solution reaches the objective, in 15.8 moves on average and 8.1 with facing ignored', () => {
  const random = seeded(1);
  const meanPar = (facing) =>
    sum(
      range(1500).map(() => {
        const grid = randomGrid(random);
        const objective = randomObjective([grid], random);
        const moves = solve(grid, objective, facing);
        expect(wrongCells(moves.reduce(moveTile, grid), objective, facing)).toEqual([]);
        return moves.length;
      }),
    ) / 1500;
  expect(Math.abs(meanPar(true) - 15.8)).toBeLessThan(0.2);
  expect(Math.abs(meanPar(false) - 8.1)).toBeLessThan(0.2);
});

test('every game ends, with every tile and card accounted for', () => {
  const settings = fc.record({
    hard: fc.boolean(),
    easy: fc.boolean(),
    evenStart: fc.boolean(),
    roundSeconds: fc.constantFrom(0, 180),
  });
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.constantFrom(1, 2, 3), { minLength: 2, maxLength: 8 }),
      settings,
      (seed, levels, chosen) => {
        const random = seeded(seed);
        const first = flipHop.start({ ...flipHop.defaults, ...chosen }, levels.map(String), contextAt(0, random));
        for (const { state } of playOut(flipHop, first, levels, random)) {
          const held = sum(state.racers.map((racer) => racer.cards + racer.faceDown));
          if (state.pile + state.discards + held + (state.phase.is === 'race') !== first.pile) return false;
          if (!state.racers.every(({ grid }) => parseGrid(grid))) return false;
        }
        return true;
      },
    ),
    { seed: 7, numRuns: 15 },
  );
});

test('any objective can be solved under any two forfeits, the most that one player can hold', () => {
  const all = [
    ...STOCK_NAMES.map((kind) => ({ kind })),
    ...[undefined, ...INVENTED_TRIGGERS].map((trigger) => ({ kind: 'invented', text: 'Moo', trigger })),
  ];
  const pairs = all.flatMap((one, index) => all.slice(index + 1).map((other) => [one, other]));
  fc.assert(
    fc.property(fc.nat(), (seed) =>
      pairs.every((pair, index) => {
        const random = seeded(seed, index);
        const first = flipHop.start({ ...flipHop.defaults, mode: 'solo' }, ['a'], contextAt(0, random));
        const forfeits = pair.map((forfeit) => ({ forfeit: { ...forfeit, snail: SNAILS[random(6)] }, round: null }));
        const from = { ...first, racers: [{ ...first.racers[0], facing: true, forfeits }] };
        let steps = 0;
        for (const { state } of playOut(flipHop, from, [1 + random(3)], random)) {
          if (state.phase.is === 'race' && wrongCells(state.racers[0].grid, state.phase.objective, true).length === 0)
            return true;
          if (++steps > 1500) throw new Error(`Stuck under ${JSON.stringify(pair)}`);
        }
        return false;
      }),
    ),
    { seed: 7, numRuns: 2 },
  );
});

test.each([
  ['oneHand', [flip], flip, 'tooSoon'],
  ['spin', [swap], flip, 'tooSoon'],
  ['behindBack', [], { type: 'rotate', cell: 0, by: 1 }, 'anticlockwiseOnly'],
  ['noThumbs', [], { type: 'swap', cell: 2, with: 3 }, 'neighboursOnly'],
  ['count', Array(19).fill({ type: 'pay', slot: 0 }), flip, 'tollOwed'],
  ['mum', [flip], claim, 'tollOwed'],
  ['scream', [swap], flip, 'tollOwed'],
  ['lap', [{ type: 'pay', slot: 0, cell: 0 }], { type: 'pay', slot: 0, cell: 2 }, 'lapOrder'],
  ['lift', [{ type: 'lift', cell: 0 }], flip, 'liftFirst'],
])('%s is enforced', (kind, before, move, refusal) => {
  const game = table({ forfeits: [[kind]] });
  for (const earlier of before) expect(game.act(0, earlier)).toBe('ok');
  expect(game.act(0, move)).toBe(refusal);
});

test('in person, nothing is enforced', () => {
  const game = table({ forfeits: [['count']] });
  game.state = { ...game.state, settings: { ...game.state.settings, forfeits: 'inPerson' } };
  game.until('ready').until('race');
  expect(game.act(0, flip)).toBe('ok');
});

test('a move that must be made twice does nothing the first time', () => {
  const game = table({ forfeits: [['twoFingers']] });
  const { grid } = game.state.racers[0];
  game.act(0, swap);
  expect(game.state.racers[0].grid).toEqual(grid);
  game.act(0, { type: 'swap', cell: 1, with: 0 });
  expect(game.state.racers[0].grid).toEqual(moveTile(grid, swap));
});

test('a singer who falls silent is locked, and their note makes the clapper clap', () => {
  const game = table({ forfeits: [['sing'], ['clap']] });
  expect(game.act(0, flip)).toBe('ok');
  game.now += 3200;
  expect(game.act(0, flip)).toBe('tollOwed');
  game.act(0, { type: 'pay', slot: 0 });
  game.now += 800;
  expect(game.act(0, flip)).toBe('ok');
  expect(game.act(1, flip)).toBe('tollOwed');
});

test('clapping is offered only when somebody else has a toll, and nobody is offered what they hold', () => {
  const { state } = table({ forfeits: [['mum'], []] });
  expect(offerable(state, 1)).toContain('clap');
  expect(offerable(state, 0)).toEqual(STOCK_NAMES.filter((kind) => kind !== 'clap' && kind !== 'mum'));
});

test('the earlier claim wins although it arrives later, and the loser is not punished', () => {
  const game = table({ trips: [10, 200] });
  game.now += 5000;
  game.act(0, claim);
  expect(game.state.phase.until).toBe(game.now - 10 + 200);
  game.now += 150;
  game.solve(1);
  expect(game.act(0, flip)).toBe('claimed');
  expect(game.act(1, claim)).toBe('ok');
  game.until('verdict');
  expect(game.state.verdicts[0]).toMatchObject({
    outcome: 'match',
    claims: [
      { seat: 1, ms: 4950 },
      { seat: 0, ms: 4990 },
    ],
  });
  expect(game.until('ready').state.racers.map(({ cards, forfeits }) => [cards, forfeits])).toEqual([
    [0, []],
    [1, []],
  ]);
});

test('a wrong claim brings the forfeit that the others chose, for one round', () => {
  const game = table();
  game.act(0, claim);
  game.until('vote');
  expect(game.act(0, { type: 'vote', option: 0 })).toBe('notYourTurn');
  game.act(1, { type: 'propose', text: 'Moo', trigger: 'flip' });
  game.until('race');
  expect(game.state.racers[0].forfeits).toEqual([
    { forfeit: { kind: 'invented', text: 'Moo', trigger: 'flip' }, round: 2 },
  ]);
  expect(game.act(0, flip)).toBe('ok');
  expect(game.act(0, flip)).toBe('tollOwed');
  expect(game.until('ready').state.racers[0].forfeits).toEqual([]);
});

test('a second card brings a permanent forfeit, and a wrong claim stacks another on it', () => {
  const game = table();
  game.win(0).until('race').win(0).until('vote');
  game.act(1, { type: 'propose', text: 'Moo' });
  game.until('race').act(0, claim);
  expect(game.until('ready').state.racers[0].forfeits.map(({ round }) => round)).toEqual([null, 4]);
});

test('in Hard, two wrong claims put a player out, and the last one left wins', () => {
  const game = table({ hard: true });
  game.act(0, claim);
  game.until('vote').act(1, { type: 'propose', text: 'Moo' });
  game.until('race').act(0, claim);
  expect(game.until('won').state.phase).toEqual({ is: 'won', seat: 1 });
});

test('when time runs out the card is discarded and nobody is punished; the discards refill an empty pile', () => {
  const game = table();
  for (const _ of range(18)) game.until('race');
  expect(game.state).toMatchObject({ round: 19, pile: 17, discards: 0, flipper: 0 });
  expect(game.state.racers.flatMap(({ forfeits }) => forfeits)).toEqual([]);
});

test('Even start deals one layout to all, Easy can be for one player, and the host picks who starts', () => {
  const { racers, flipper } = table({ evenStart: true, easyFor: ['1'], starter: '1' }).state;
  expect(racers[0].grid).toEqual(racers[1].grid);
  expect(flipper).toBe(1);
  expect(racers[0].facing).toBe(true);
  expect(racers[1].facing).toBe(false);
});

test('in Solo a wrong check points the cells out, and play goes on', () => {
  const game = table({ players: 1, mode: 'solo' });
  game.act(0, claim);
  const { phase, racers } = game.state;
  expect(phase).toMatchObject({ is: 'race', until: null, pointed: wrongCells(racers[0].grid, phase.objective, false) });
  expect(game.win(0).state.racers[0].cards).toBe(1);
});

test('a writer keeps the time shown, whoever proposes or votes, until they are done', () => {
  const game = table({ players: 4 });
  game.act(0, claim);
  game.until('vote').act(1, { type: 'vote', option: 0 });
  for (const seat of [1, 2]) game.act(seat, { type: 'write' });
  const { until } = game.state.phase;
  game.act(2, { type: 'propose', text: 'Moo' });
  game.act(3, { type: 'vote', option: 3 });
  expect(game.state.phase.until).toBe(until);
  game.act(1, { type: 'write', on: false });
  expect(game.state.phase.until).toBe(game.now + 2000);
});

test('no forfeit is given that would cost nothing', () => {
  const game = table({ easyFor: ['0'], forfeits: [['lift']] });
  expect(STOCK_NAMES.filter((kind) => !offerable(game.state, 0).includes(kind))).toEqual([
    'oneHand',
    'behindBack',
    'lift',
    'clap',
  ]);
  expect(offerable(table({ easy: true }).state, 1)).not.toContain('behindBack');
  game.act(0, claim);
  expect(game.until('vote').act(1, { type: 'propose', text: 'Moo', trigger: 'rotate' })).toBe('harmless');
  game.act(1, { type: 'propose', text: 'Moo', trigger: 'colour' });
  expect(game.state.racers[0].grid.map(([snail]) => snail)).toContain(game.state.phase.options[3].forfeit.snail);
});
