import { expect, test } from 'vitest';
import { asked, isTurn, playing, timeLeft } from '../testing/scripted-room.ts';

test('with timers off, the game plays safe for somebody away, but only after the grace', () => {
  const party = playing({ turnSeconds: 0 });
  const { seat } = party.state.phase;
  const left = party.now;
  expect(party.due()).toBeNull();
  party.present(['Ann', 'Bo'].filter((id) => id !== asked(party)));
  party.until((room) => !isTurn(room));
  expect(party.now - left).toEqual(15_000);
  expect(party.state.hands[seat].status).toBe('stayed');
});

test.each([
  ['nobody is connected', (party) => party.present([]), (party) => party.present(['Ann', 'Bo'])],
  [
    'the host pauses',
    ...[true, false].map(
      (paused) => (party) => party.send('Ann', { type: 'pause', match: party.room.match.number, paused }),
    ),
  ],
])('while %s the game waits, and its timer keeps what it had left', (_, stop, resume) => {
  const party = playing();
  party.now += 12_000;
  stop(party);
  expect(party.due()).toBeNull();
  party.now += 3_600_000;
  resume(party);
  expect(timeLeft(party)).toBe(18_000);
});

test('after a crash, timers go on from the last beat, and nobody has used up their grace', () => {
  const party = playing();
  const lastBeat = party.now + 10_000;
  party.now += 600_000;
  party.present(
    ['Ann', 'Bo'].filter((id) => id !== asked(party)),
    'b',
    [['a', lastBeat]],
  );
  expect(timeLeft(party)).toBe(20_000);
  expect(party.due().at).toBe(party.now + 15_000);
});
