import { describe, expect, test } from 'vitest';
import { decideAtOnce, nextAtOnce } from '../cards/all-at-once.ts';
import { cardsOnTable } from '../cards/apply.ts';
import { awards } from '../cards/awards.ts';
import { advance } from '../cards/dealer.ts';
import { decide } from '../cards/decide.ts';
import { winnerOn } from '../cards/ending.ts';
import { seesOdds, timeLimit } from '../cards/helps.ts';
import { predictions } from '../cards/predictions.ts';
import { flip7 } from '../flip7/game.ts';
import { placesOf } from '../game.ts';
import { range, sum } from '../lists.ts';
import { seeded } from '../random.ts';
import { contextAt, playOut } from '../simulate.ts';
import { apply, effects } from './apply.ts';
import { fullPile } from './deck.ts';
import { variant } from './variant.ts';

const ids = (players) => range(players).map((seat) => `p${seat}`);
const context = (now = 0) => contextAt(now, seeded(1));

/** A table in the middle of a round. The last seat deals, and cards come in the order given. */
function table(hands, cards, settings = {}, lineup = {}) {
  const opening = flip7.start({ ...flip7.defaults, ...settings }, ids(hands.length), context(), lineup);
  const dealer = { now: 0, draw: () => cards.shift() };
  const game = {
    state: { ...opening, dealer: hands.length - 1, hands: hands.map((held) => ({ cards: held, status: 'active' })) },
    events: [],
    run(events) {
      if (events.refused) return events.refused;
      game.events.push(...events);
      game.state = events.reduce(apply, game.state);
      while (game.state.phase.is === 'showing')
        game.run(advance(variant, game.state, dealer, settings.allAtOnce ? nextAtOnce : undefined));
      return 'ok';
    },
    move: (seat, type, more) =>
      game.run(
        (settings.allAtOnce ? decideAtOnce : decide)(
          variant,
          game.state,
          seat,
          { type, ask: game.state.ask, ...more },
          dealer,
        ),
      ),
    choose: (...types) => types.map((type, seat) => type && game.move(seat, type)),
    held: () => game.state.hands.map(({ cards: held, status }) => `${held.join(' ')} ${status}`),
  };
  game.run([]);
  return game;
}

describe('all at once', () => {
  const atOnce = (hands, cards) => table(hands, cards, { allAtOnce: true });

  test('nothing happens until all have chosen, and cards then come in seat order whoever chose first', () => {
    const game = atOnce([['1'], ['2'], ['3']], ['10', '12']);
    game.move(2, 'hit');
    game.move(1, 'stay');
    expect(game.held()).toEqual(['1 active', '2 active', '3 active']);
    game.move(0, 'hit');
    expect(game.held()).toEqual(['1 10 active', '2 stayed', '3 12 active']);
    expect(game.state.phase).toMatchObject({ is: 'picking', seats: [0, 2] });
  });

  test('a choice cannot be changed, and a stay cannot be queued', () => {
    const game = atOnce([['1'], ['2']], []);
    expect(game.move(0, 'hit')).toBe('ok');
    expect(game.move(0, 'stay')).toBe('notYourTurn');
    expect(game.move(1, 'queueStay', { round: 1, on: true })).toBe('wrongPhase');
  });

  test('a player who is frozen before their card comes gets none', () => {
    const game = atOnce([['1'], ['2'], ['3']], ['freeze', '12']);
    game.choose('hit', 'hit', 'hit');
    game.move(0, 'aim', { target: 1 });
    expect(game.held()).toEqual(['1 active', '2 freeze frozen', '3 12 active']);
  });

  test('somebody who chose to stay is no target, though their seat comes later', () => {
    const game = atOnce([['1'], ['2'], ['3']], ['flip3']);
    game.choose('hit', 'hit', 'stay');
    expect(game.state.phase.targets).toEqual([0, 1]);
  });

  test('a player who survives a Flip Three still takes the card that they chose, and one who busts does not', () => {
    for (const [three, left] of [
      [['4', '5', '6'], '2 4 5 6 12 active'],
      [['2'], '2 2 bust'],
    ]) {
      const game = atOnce([['1'], ['2']], ['flip3', ...three, '12']);
      game.choose('hit', 'hit');
      game.move(0, 'aim', { target: 1 });
      expect(game.held()[1]).toBe(left);
    }
  });

  test('a Flip 7 ends the round before later seats get their cards', () => {
    const game = atOnce([['1', '2', '3', '4', '5', '6'], ['12']], ['7', '12']);
    game.choose('hit', 'hit');
    expect(game.state.rounds).toEqual([[43, 12]]);
  });

  test('whoever has not chosen in time stays', () => {
    const game = atOnce([['1'], ['2']], ['9']);
    game.move(0, 'hit');
    game.run(flip7.expire(game.state, context()));
    expect(game.held()).toEqual(['1 9 active', '2 stayed']);
  });
});

test('a move that the timer or an absence makes is marked', () => {
  const { state } = table([['1'], ['2']], []);
  const made = [
    flip7.expire(state, context()),
    flip7.decide(state, 0, flip7.awayMove(state, 0), { ...context(), isStandIn: true }),
    flip7.decide(state, 0, flip7.awayMove(state, 0), context()),
  ];
  expect(made.map((events) => events.find(({ type }) => type === 'chose').forced)).toEqual([
    'timer',
    'away',
    undefined,
  ]);
});

test('a card hangs for longer the greater the risk, and as long whether it busts or not', () => {
  const hang = (held, card) => {
    const game = table([held], [card]);
    game.move(0, 'hit');
    return game.events.find(({ type }) => type === 'drew').turnsAt;
  };
  expect(hang(['12', '11', '10'], '12')).toBe(hang(['12', '11', '10'], '3'));
  expect(hang(['12', '11', '10'], '3')).toBeGreaterThan(2 * hang(['1'], '3'));
});

test('a handicap gives one player a head start, their own timer and the odds', () => {
  const helps = {
    p0: { headStart: 40, timer: 'long', odds: true },
    p1: { headStart: 999, timer: 'none', odds: false },
  };
  const { state } = table([['1'], ['2'], ['3'], ['4']], [], { helps }, { behind: [1, 0, 2, 0] });
  expect(state.totals).toEqual([40, 199, 50, 0]);
  expect(range(3).map((seat) => [timeLimit(state, [seat], 0), seesOdds(state, seat)])).toEqual([
    [90_000, true],
    [null, false],
    [30_000, false],
  ]);
});

test('a team wins on its average, however few it has', () => {
  const { state } = table([['1'], ['2'], ['3']], [], {}, { teams: [0, 0, 1] });
  expect(winnerOn(state, [250, 100, 199])).toBe(null);
  expect(winnerOn(state, [250, 100, 200])).toBe(2);
  expect(winnerOn(state, [190, 230, 200])).toBe(1);
});

test('a last round ends on any clear lead, and a tie plays on', () => {
  const game = table([['1'], ['2']], []);
  game.run(flip7.callLastRound(game.state));
  expect(winnerOn(game.state, [3, 4])).toBe(1);
  expect(winnerOn(game.state, [4, 4])).toBe(null);
  expect(flip7.callLastRound(game.state)).toEqual([]);
});

test('bots finish a game under any mix of house rules, no card is made or lost, and each award is true, and given once', () => {
  for (const seed of range(24)) {
    const players = 2 + (seed % 7) * (seed % 3 || 1);
    const lineup = {
      teams: seed % 4 < 2 ? range(players).map((seat) => seat % 2) : undefined,
      behind: range(players).map((seat) => seat % 3),
    };
    let state = flip7.start(
      { ...flip7.defaults, target: 120, allAtOnce: seed % 2 === 0 },
      ids(players),
      contextAt(0, seeded(seed)),
      lineup,
    );
    for ({ state } of playOut(
      flip7,
      state,
      range(players).map((seat) => 1 + (seat % 3)),
      seeded(seed),
    ))
      expect(sum(state.drawPile) + sum(state.discards) + cardsOnTable(effects, state).length).toBe(
        sum(fullPile(players)),
      );
    const won = awards(state);
    expect(new Set(won.map(({ kind }) => kind)).size).toBe(won.length);
    expect(won.find(({ kind }) => kind === 'bigRound').figure).toBe(Math.max(...state.rounds.flat()));
    expect(placesOf(flip7.result(state)).filter((place) => place === 1)).toHaveLength(
      lineup.teams?.filter((team) => team === lineup.teams[state.phase.seat]).length ?? 1,
    );
  }
});

test('a question about a card is open until it is drawn, and is answered by that draw alone', () => {
  let before = flip7.start(flip7.defaults, ids(3), context());
  const answered = new Set();
  for (const { events } of playOut(flip7, before, [2, 2, 2], seeded(2))) {
    const open = predictions.question(before);
    expect(answered).not.toContain(open?.id);
    for (const event of events) {
      const settled = predictions.settle(before, event);
      if (settled) answered.add(settled.id);
      if (event.type === 'drew' && open?.kind === 'card')
        expect(settled).toEqual({ id: open.id, points: event.outcome === 'bust' ? { bust: 3 } : { safe: 1 } });
      before = apply(before, event);
    }
  }
  expect(answered.size).toBeGreaterThan(50);
});
