import { follow } from '@flipnight/client/feed';
import { OUTSIDE } from '@flipnight/client/state';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { choose } from '@flipnight/rules/cards/dealer';
import { flip7 } from '@flipnight/rules/flip7/game';
import { variant } from '@flipnight/rules/flip7/variant';
import { seeded } from '@flipnight/rules/random';
import { contextAt } from '@flipnight/rules/simulate';
import { expect, test } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { asShown } from './as-shown.ts';

/** The first seat holds a 5 and hits. The second has guessed that it will bust. */
function hitting(card, link = 'socket') {
  const opening = flip7.start(flip7.defaults, ['a', 'b'], contextAt(0, seeded(1)));
  const state = {
    ...opening,
    hands: [
      { cards: ['5'], status: 'active' },
      { cards: ['9'], status: 'stayed' },
    ],
  };
  const match = { number: 1, game: 'flip7', players: [], state, clock: { is: 'running', behind: 0 } };
  const store = createStore(() => ({ ...OUTSIDE, room: { ...BLANK_ROOM, match } }));
  let [now, keys, due] = [0, 0, null];
  const timers = {
    after(ms, run) {
      due = { at: now + ms, run };
      return () => (due = null);
    },
  };
  const shown = asShown({ store, link, gameNow: () => now }, timers);
  const commit = (...events) =>
    store.setState(follow(store.getState(), { seq: store.getState().room.seq + 1, at: now, events }, () => ++keys));
  const question = 'card 1 0';
  commit({ type: 'predicted', seat: 1, question, option: 'bust' });
  commit(...choose(variant, state, 0, 'hit', { now, draw: () => card }).map((event) => ({ type: 'played', event })), {
    type: 'predictionsSettled',
    question,
    right: card === '5' ? [1] : [],
  });
  function turn() {
    now = due.at;
    due.run();
  }
  return { store, shown, commit, turn, arrive: (other) => asShown({ store: other, link, gameNow: () => now }, timers) };
}

test('until a card turns, nothing that the page reads tells a bust from a safe card', () => {
  const [bust, safe] = ['5', '7'].map((card) => {
    const { store, shown } = hitting(card);
    store.setState({ tally: { question: card } });
    const {
      room: { match },
      feed,
      tally,
    } = shown.getState();
    return { state: match.state, open: match.predictions.open, right: match.predictions.right[1] ?? 0, feed, tally };
  });
  expect(bust).toEqual(safe);
  expect(bust).toMatchObject({ state: { coming: { seat: 0 } }, open: [{ option: 'bust' }], right: 0 });
});

test('as it turns, the page has all that the client has', () => {
  const { store, shown, turn } = hitting('5');
  turn();
  expect(shown.getState()).toEqual({ ...store.getState(), keptBack: null });
});

test('a pause keeps the card face down, but a stopped replay shows it', () => {
  const [live, replay] = ['socket', 'replay'].map((link) => {
    const { shown, commit } = hitting('5', link);
    commit({ type: 'clockSet', clock: { is: 'stopped', at: 0 } });
    return shown.getState().room.match.state.hands[0].status;
  });
  expect([live, replay]).toEqual(['active', 'bust']);
});

test('a screen whose clock lags skips ahead when the game moves on', () => {
  const { shown, commit } = hitting('5');
  commit({ type: 'played', event: { type: 'shown', until: 9000 } });
  expect(shown.getState().keptBack).toBeNull();
});

test('a page that is reloaded while a card hangs face down shows no table until it turns', () => {
  const { store, arrive, turn } = hitting('5');
  const reloaded = arrive(createStore(() => ({ ...store.getState(), feed: [] })));
  expect(reloaded.getState().room).toBeNull();
  turn();
  expect(reloaded.getState().room.match.state.hands[0].status).toBe('bust');
});
