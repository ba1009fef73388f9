import { seatOf } from '@flipnight/protocol/match/state';
import { expect, test } from 'vitest';
import { asked, isTurn, playing } from '../testing/scripted-room.ts';

test('a player who is out predicts the next card, once, and nothing of the game changes', () => {
  const party = playing({ turnSeconds: 0 });
  const out = asked(party);
  const predict = (by, option) =>
    party.send(by, {
      type: 'predictInPlay',
      match: party.room.match.number,
      question: `card 1 ${party.state.draws}`,
      option,
    });
  expect(predict(out, 'safe')).toBe('stale');
  party.play(out, { type: 'stay', ask: party.state.ask });
  party.until(isTurn);
  const { state } = party;
  expect(predict(out, 'safe')).toBe('ok');
  expect(predict(out, 'bust')).toBe('predicted');
  expect(party.state).toBe(state);
  party.play(asked(party), { type: 'hit', ask: state.ask });
  expect(party.state.news.event.outcome).not.toBe('bust');
  expect(party.room.match.predictions).toEqual({ open: [], right: { [seatOf(party.room, out)]: 1 } });
});

test('a guess lapses when the player that it was about stays, and does not pass to the next player’s card', () => {
  const party = playing({ turnSeconds: 0 });
  const out = asked(party);
  party.play(out, { type: 'stay', ask: party.state.ask });
  party.until(isTurn);
  const { number } = party.room.match;
  party.send(out, { type: 'predictInPlay', match: number, question: `card 1 ${party.state.draws}`, option: 'safe' });
  expect(party.room.match.predictions.open).toHaveLength(1);
  party.play(asked(party), { type: 'stay', ask: party.state.ask });
  expect(party.room.match.predictions).toEqual({ open: [], right: {} });
});
