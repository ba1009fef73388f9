import { readFileSync } from 'node:fs';
import { inProcess } from '@flipnight/client/in-process';
import { roomClient } from '@flipnight/client/room-client';
import { fakeTime } from '@flipnight/protocol/testing/fake-time';
import { memoryLog } from '@flipnight/room/core/memory-log';
import { connectAlone } from '@flipnight/room/hosting/local';
import { seeded } from '@flipnight/rules/random';
import { expect, test, vi } from 'vitest';
import '../testing/page.ts';

// Each fixture is all that a browser held after hosting, muting, opening a seat link, and staying once in each game that ran in it.
const fixture = (release) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/browser-${release}.json`, import.meta.url), 'utf8'));

async function reopened(logs, id) {
  const [snapshot, ...records] = logs.flatMap(([room, , record]) => (room === id ? record : []));
  const [log, time] = [memoryLog(), fakeTime(Date.parse('2027-01-01'))];
  await log.append(id, 0, records, { snapshot });
  const options = { log, clock: time.clock, timers: time.timers, dice: seeded(1) };
  const client = roomClient(
    inProcess((connection) => connectAlone(options, id, undefined, connection)),
    { timers: time.timers },
  );
  await client.visit();
  return { client, time };
}

test.each(['1.0', '1.1', '1.2', '1.3'])(
  'a browser that release %s wrote keeps its secret, its name, its choices and its seats',
  async (release) => {
    const { localStorage: stored, seatLink } = fixture(release);
    localStorage.clear();
    for (const [name, value] of Object.entries(stored)) localStorage.setItem(name, value);
    vi.resetModules();
    const [{ useMemory }, { seatKeyFor }] = await Promise.all([
      import('../device/memory.ts'),
      import('../device/seats.ts'),
    ]);
    expect(useMemory.getState()).toMatchObject({
      secret: JSON.parse(stored['flipnight.secret']),
      profile: { name: 'Zoë' },
      muted: true,
    });
    expect(seatKeyFor(seatLink.code)).toBe(seatLink.key);
    expect(localStorage.getItem('flipnight.keys')).toBeNull();
  },
);

test.each([
  ['1.1', [2]],
  ['1.2', [3, 2]],
])('the games that release %s left in a browser go on where they were', async (release, rounds) => {
  const { logs } = fixture(release);
  const ids = [...new Set(logs.map(([id]) => id))];
  expect(ids).toHaveLength(rounds.length);
  for (const [index, id] of ids.entries()) {
    const { client, time } = await reopened(logs, id);
    await time.pass(20_000);
    const { round, ask, phase } = client.store.getState().room.match.state;
    expect(round).toBe(rounds[index]);
    const move = phase.is === 'aiming' ? { type: 'aim', target: phase.targets[0] } : { type: 'stay' };
    expect(await client.play({ ...move, ask })).toHaveProperty('seq');
  }
});

test('the days that release 1.2 stored are kept, with their streak', async () => {
  localStorage.clear();
  const begun = JSON.parse(fixture('1.2').localStorage['flipnight.days']);
  localStorage.setItem(
    'flipnight.days',
    JSON.stringify({ '2026-12-29': { rounds: 9 }, '2026-12-30': { rounds: 12 }, ...begun }),
  );
  vi.resetModules();
  const { useDailies, streakIn } = await import('../device/daily.ts');
  const { daily } = useDailies.getState().dailies;
  expect(daily).toEqual({ '2026-12-29': { figure: 9 }, '2026-12-30': { figure: 12 }, '2026-12-31': null });
  expect(streakIn(daily, '2026-12-31')).toBe(2);
});

// This one went on from 1.2's: it finished that daily, began Flip Hop's, answered three puzzles and made a challenge.
test('a browser that release 1.3 wrote keeps its progress, its days and its challenges, and its run goes on', async () => {
  const { localStorage: stored, logs } = fixture('1.3');
  localStorage.clear();
  for (const [name, value] of Object.entries(stored)) localStorage.setItem(name, value);
  vi.resetModules();
  const [{ useProgress }, { useDailies }, { useChallenges }] = await Promise.all([
    import('../device/progress.ts'),
    import('../device/daily.ts'),
    import('../device/challenges.ts'),
  ]);
  expect(useProgress.getState()).toMatchObject({ solver: { rating: 937, answered: 3 }, accuracies: { length: 1 } });
  expect(useDailies.getState().dailies).toMatchObject({
    daily: { '2026-12-31': { figure: 11, splits: { length: 11 } } },
    'daily/flip-hop': { '2026-12-31': null },
  });
  expect(useChallenges.getState().challenges).toMatchObject([{ link: '97615c13318da8c57743', game: 'flip7' }]);
  const { client, time } = await reopened(logs, 'da11000120261231');
  expect(client.store.getState().room.match.state).toMatchObject({
    round: 1,
    racers: [{ moves: 1 }],
    run: { ghosts: [{ id: 'par' }] },
  });
  await time.pass(5000);
  expect(await client.play({ type: 'flipObjective', round: 2 })).toHaveProperty('seq');
});
