import { join } from 'node:path';
import { Challenger, playRun } from '@flipnight/harness/challenger';
import { runCommand, startServer, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { nightTable, tonightsGames } from '@flipnight/protocol/night/scoreboard';
import { describe, expect, test } from 'vitest';
import { acts, connect, outcome, pair } from './testing/party.ts';
import { folderOf, savedWith, startAsOf } from './testing/stores.ts';

const lasting = ({ seq, at, people, ...rest }) => ({
  ...rest,
  people: people.map(({ nodes, since, ...person }) => person),
});

/** All of a saved room but the parts that a later format holds in another way, and that are checked by what they come to. */
function unchanged(saved) {
  const { carried, past, struck, options, keeping, people, ...rest } = lasting(saved);
  const { keep, ...otherOptions } = options;
  const { merges, ...kept } = keeping ?? {};
  return {
    ...rest,
    options: otherOptions,
    keeping: keeping ? kept : null,
    people: people.map(({ points, wins, games, ...person }) => person),
  };
}

const scoresOf = (room) => ({
  winners: tonightsGames(room).map(({ lines }) => lines[0].name),
  table: nightTable(room).map(({ name, points, wins, games }) => `${name} ${points} ${wins} ${games}`),
});

const SCORES = {
  1: { winners: ['Guest 🐌'], table: expect.arrayContaining(['Guest 🐌 0 1 1', 'Host 0 0 1', 'Pixel 0 0 1']) },
  2: { winners: ['Host'], table: ['Host 5 1 1', ' 3 0 1'] },
  3: { winners: ['Host'], table: ['Host 5 1 1', ' 3 0 1'] },
  4: { winners: ['Host'], table: ['Host 5 1 1', ' 3 0 1'] },
};

// Each fixture is a night in progress: a finished Flip 7 game, then a paused Flip Hop race with a toll owed.
describe.each([1, 2, 3, 4])('format %i', (format) => {
  // From format 2, the commits behind a snapshot are gone.
  test.each(format === 1 ? ['its snapshot', 'its log alone'] : ['its snapshot'])(
    'opens whole from %s, and plays on',
    async (source) => {
      const [data, saved] = [folderOf(`format-${format}`), savedWith(`format-${format}`)];
      if (source === 'its log alone') withDatabase(data, (db) => db.exec('DELETE FROM rooms'));
      const server = await startAsOf(saved, data);
      const host = await connect(server, { secret: 'the-host-of-the-fixture' }).join(saved.links.code, 'Host');
      expect(lasting(host.room)).toMatchObject(format < 4 ? unchanged(saved) : lasting(saved));
      expect(scoresOf(host.room)).toEqual(SCORES[format]);
      if (format > 1)
        expect(outcome(await host.send({ type: 'profile', profile: { name: 'Guest' } }))).toBe('struckText');

      await host.send({ type: 'pause', match: saved.match.number, paused: false });
      expect((await acts(host, { type: 'pay', slot: 0 }, { type: 'flip', cell: 0 })).map(outcome)).toEqual([
        'ok',
        'ok',
      ]);
      const [{ number, replay = `${saved.id}-${number}` }] = saved.past;
      expect((await fetch(`${server.url}/api/replays/${replay}`)).status).toBe(200);
    },
  );
});

test('format 4’s challenge opens whole, and its unfinished run plays on against its ghost', async () => {
  const saved = savedWith('format-4-challenge');
  const server = await startAsOf(saved, folderOf('format-4'));
  const maker = new Challenger(server.url, 'Host', 'the-host-of-the-fixture');
  const { inside, isMaker, open } = await maker.look(saved.link, { day: saved.today });
  expect([isMaker, inside.people, inside.week.streak]).toEqual([true, saved.people, 1]);
  const client = connect(server, { secret: maker.secret });
  await client.enter(open[0].run);
  await playRun(client, 3, 30, ({ verdicts }) => verdicts.length === 2);
  expect(client.state.run.ghosts).toMatchObject([{ id: saved.people[1].id, splits: { length: 2 } }]);
});

test('a replay is gone after its days', async () => {
  const [data, saved] = [folderOf('format-1'), savedWith('format-1')];
  const server = await startServer({ data, flags: ['--replay-days', '0.00001'] });
  expect((await fetch(`${server.url}/api/replays/${saved.id}-${saved.past[0].number}`)).status).toBe(404);
});

test('a backup taken while it runs opens as a data directory', async () => {
  const [server, data] = [await startServer(), tempFolder()];
  const [host] = await pair(server);
  await runCommand('backup', join(data, 'flipnight.db'), '--data', server.data);
  const { room } = await connect(await startServer({ data }), { secret: host.secret }).enter(host.code);
  expect(lasting(room)).toEqual(lasting(host.room));
});

test('format 2’s kept league opens whole, with its shared device and its scorepad, and plays on', async () => {
  const [data, saved] = [folderOf('format-2-league'), savedWith('format-2-league')];
  const server = await startAsOf(saved.room, data);
  const host = await connect(server, { secret: 'the-host-of-the-fixture' }).join(saved.room.links.code, 'Olga');
  expect(lasting(host.room)).toMatchObject(unchanged({ ...saved.room, match: { ...saved.room.match, clock: {} } }));
  expect(host.room.merges).toEqual(saved.room.keeping.merges);
  expect(scoresOf(host.room)).toEqual({ winners: ['Zoë'], table: ['Zoë 5 1 1', 'Sammy 3 0 1', 'Olga 2 0 1'] });
  expect(await host.shipped.results()).toMatchObject({ results: saved.results, unreadable: 0 });

  const guest = host.room.people.find(({ keeper }) => keeper === host.you);
  const move = { type: 'score', round: 2, hand: { total: 4 } };
  expect(outcome(await host.send({ type: 'play', match: saved.room.match.number, as: guest.id, move }))).toBe('ok');
  for (const { number } of saved.results)
    expect((await fetch(`${server.url}/api/replays/${saved.room.id}-${number}`)).status).toBe(200);
});
