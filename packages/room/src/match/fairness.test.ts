import { expect, test } from 'vitest';
import { roomOf } from '../testing/scripted-room.ts';

/** Each claims so long after the objective has reached them, over a link that the room believes to be so slow. */
function race(players) {
  const party = roomOf(Object.keys(players), {
    game: 'flip-hop',
    roundTrip: (id) => players[id].seems ?? players[id].roundTrip,
  });
  party.send(party.room.host, { type: 'start' });
  party.until(() => party.state.phase.is === 'race');
  const revealed = party.now;
  const arrival = ([, { roundTrip, reacts }]) => revealed + roundTrip + reacts;
  for (const entry of Object.entries(players).sort((a, b) => arrival(a) - arrival(b))) {
    party.until(() => party.due().at > arrival(entry));
    party.now = arrival(entry);
    party.play(entry[0], { type: 'claim', round: 1, act: 0 });
  }
  party.until(() => party.state.verdicts.length);
  return party.state.verdicts[0].claims;
}

test.each([
  ['slow', 200, 10],
  ['fast', 10, 200],
])('the player on the %s link wins by reacting 40 ms sooner', (_, sooner, later) => {
  const claims = race({ Ann: { roundTrip: later, reacts: 440 }, Bo: { roundTrip: sooner, reacts: 400 } });
  expect(claims.map(({ seat }) => seat)).toEqual([1, 0]);
});

test('seeming slow gains a client no more than the cap', () => {
  const [first, cheat] = race({ Ann: { roundTrip: 0, seems: 600, reacts: 1000 }, Bo: { roundTrip: 0, reacts: 700 } });
  expect(first.seat).toBe(1);
  expect(cheat.ms).toBe(1000 - 250);
});
