import { join } from 'node:path';
import { briskServer, Challenger, playRun } from '@flipnight/harness/challenger';
import { runCommand, startRedis, startServer, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { Wire } from '@flipnight/harness/wire';
import { parseRecord } from '@flipnight/room/core/records';
import { cardsIn } from '@flipnight/rules/cards/apply';
import { stepsIn } from '@flipnight/rules/flip-hop/ghosts';
import { faceOf } from '@flipnight/rules/flip-hop/tiles';
import { sum } from '@flipnight/rules/lists';
import { beforeAll, expect, test } from 'vitest';
import { connect } from '../testing/party.ts';

const FAST_HANDS = ['--commands-per-second', '1000'];
let [program, server] = [null, null];
beforeAll(async () => {
  program = briskServer();
  server = await startServer({ program, flags: FAST_HANDS });
});

const stored = (id, { data } = server) =>
  withDatabase(data, (db) => parseRecord(db.prepare('SELECT snapshot FROM rooms WHERE id = ?').raw().get([id])[0]));

/** A run's first rounds, up to enough points that no pile's counts can look the same, as three busts would. */
const opening = (splits) =>
  splits
    .slice(
      0,
      splits.findIndex((_, round) => sum(splits.slice(0, round)) > 50),
    )
    .join();

/** Plays a run, and notes all that its player is sent, with the game as it stood after each frame. */
async function overheard(player, link, moveMs) {
  const client = connect(server, { secret: player.secret });
  const texts = [];
  client.socket.io.on('packet', ({ data }) => texts.push(JSON.stringify(data ?? null)));
  const states = [];
  client.on('change', () => states.push(client.state));
  await player.begin(link, client);
  const secret = stored(client.room.id).match.state.run.secret;
  const looking = setInterval(() => client.room.match.result || player.look(link), 500);
  await playRun(client, 1, moveMs, ({ totals, verdicts }) => totals?.[0] >= 200 || verdicts?.length === 5);
  clearInterval(looking);
  return { client, secret, states, texts, replies: [...player.heard] };
}

test.concurrent('no frame or response of a Flip 7 run holds its seed, a card still to come, or a rival’s later rounds', async () => {
  const [ann, bo] = ['Ann', 'Bo'].map((name) => new Challenger(server.url, name));
  const link = await ann.make({ game: 'flip7' });
  const { id, inside } = await ann.finish(link);
  const [{ splits, replay }] = inside.board.lines;
  const { client, secret, states, texts, replies } = await overheard(bo, link);
  const page = await (await fetch(`${server.url}/c/${link}`)).text();
  const replayed = await (await fetch(`${server.url}/api/replays/${replay}`)).text();
  const everything = [...texts, ...replies, page].join('\n');

  expect(secret.ghosts).toEqual([splits]);
  for (const seed of [stored(id).challenge.seed, secret.seed]) expect(everything + replayed).not.toContain(seed);
  for (const hint of [replay, opening(splits), opening(inside.board.par)]) expect(everything).not.toContain(hint);
  // Every card that any frame names, in order, is one that has just been drawn.
  const named = [...everything.matchAll(/"card":"(.*?)","outcome"/g)].map(([, card]) => card);
  expect(named).toEqual(client.state.run.trails.flatMap((trail) => cardsIn(trail)));
  expect(texts.filter((text) => text.includes('"trails"'))).toEqual([expect.stringContaining('"trails":[""]')]);
  for (const { run, rounds } of states) expect(run.ghosts[0].splits).toEqual(splits.slice(0, rounds.length));
  expect(page).toContain('Ann set the mark in Flip 7');
});

test.concurrent('no frame or response of a Flip Hop run holds an objective before its flip, or a ghost’s move before its time', async () => {
  const [ann, bo] = ['Ann', 'Bo'].map((name) => new Challenger(server.url, name));
  const link = await ann.make({ game: 'flip-hop' });
  await ann.finish(link, 3, 20);
  const { secret, texts, replies } = await overheard(bo, link, 30);
  const flips = texts.flatMap((text, index) => (text.includes('"type":"revealed"') ? index : []));
  expect(flips).toHaveLength(5);
  for (const [round, flip] of flips.entries()) {
    const grid = secret.grids[round + 1];
    const [objective, tiles] = [grid.map(faceOf), grid].map((each) => JSON.stringify(each));
    expect(texts[flip]).toContain(objective);
    for (const hint of [objective, tiles]) expect([...texts.slice(0, flip), ...replies].join()).not.toContain(hint);
    const commits = texts
      .slice(flip, flips[round + 1])
      .filter((text) => text.startsWith('["commits"'))
      .flatMap((text) => JSON.parse(text)[1]);
    const times = commits.flatMap(({ at, events }) =>
      events.filter(({ event }) => event?.type === 'ghostMoved').map(() => at - commits[0].at),
    );
    const steps = stepsIn(secret.ghosts[0].trails[round]);
    expect(times.length).toBeGreaterThan(0);
    expect(times.filter((at, index) => at < steps[index].at)).toEqual([]);
  }
  for (const hint of [secret.seed, secret.ghosts[0].trails[0].slice(0, 12)])
    expect([...texts, ...replies].join()).not.toContain(hint);
});

test.concurrent('a slow link is allowed for as in a live race', async () => {
  const wire = await Wire.to(server.port);
  wire.roundTripMs = 200;
  const ann = new Challenger(server.url, 'Ann');
  const client = connect(wire, { secret: ann.secret });
  const commits = [];
  client.on('commit', (commit) => commits.push(commit));
  await ann.begin(await ann.make({ game: 'flip-hop' }), client);
  await playRun(client, 3, 0, ({ verdicts }) => verdicts.length > 0);
  const [flipped, claimed] = ['revealed', 'claimed'].map((type) =>
    commits.find(({ events }) => events[0]?.event?.type === type),
  );
  const allowed = claimed.at - flipped.at - client.state.verdicts[0].claims[0].ms;
  expect(allowed).toBeGreaterThanOrEqual(190);
  expect(allowed).toBeLessThanOrEqual(250);
  wire.close();
});

test.concurrent('on Redis a run goes on through another node when its own is killed, with a spare objective, and is filed though its player leaves', async ({
  expect,
}) => {
  const redis = await startRedis();
  const [one, other] = await Promise.all(
    [1, 2].map(() => startServer({ program, flags: ['--redis', redis.address, ...FAST_HANDS] })),
  );
  const [ann, bo] = [new Challenger(other.url, 'Ann'), new Challenger(one.url, 'Bo')];
  const link = await ann.make({ game: 'flip-hop' });
  const first = await bo.begin(link, connect(one, { secret: bo.secret }));
  await playRun(first, 3, 0, ({ phase }) => phase.is === 'race');
  await one.stop();
  bo.url = other.url;
  const client = await bo.begin(link, connect(other, { secret: bo.secret }));
  await client.until(({ run }) => run.spares.length === 1);
  await playRun(client, 3);
  expect(client.state.verdicts[0].objective).not.toEqual(first.state.phase.objective);
  client.close();
  await expect.poll(async () => (await ann.look(link)).leader?.name, { timeout: 20_000 }).toBe('Bo');
});

test.concurrent('a backup holds a challenge and its runs, and deleting it takes its names from the disk and its replays from the web', async ({
  expect,
}) => {
  const own = await startServer({ program, flags: FAST_HANDS });
  const ann = new Challenger(own.url, 'Annabelinda');
  const link = await ann.make({ game: 'flip7' });
  const { inside, id } = await ann.finish(link);
  const [file, data] = [join(tempFolder(), 'backup.db'), tempFolder()];
  expect((await runCommand('backup', file, '--data', own.data)).status).toBe(0);
  expect((await runCommand('restore', file, '--data', data)).output).toContain('Rooms restored: 1.');
  const restored = await startServer({ data });
  ann.url = restored.url;
  expect((await ann.look(link)).inside.board).toEqual(inside.board);
  const replay = () => fetch(`${restored.url}/api/replays/${inside.board.lines[0].replay}`);
  expect(await (await replay()).text()).not.toContain('Annabelinda');
  expect((await replay()).status).toBe(200);
  expect(await ann.post(`/${link}`, { order: { type: 'delete' } })).toEqual({});
  expect((await replay()).status).toBe(404);
  const holding = () =>
    withDatabase(data, (db) =>
      db.prepare('SELECT id FROM rooms WHERE id = ? OR snapshot LIKE ?').raw().all([id, '%Annabelinda%']),
    );
  await expect.poll(holding, { timeout: 20_000 }).toEqual([]);
});

test.concurrent('making one needs the host password, playing one does not, and both count as rooms against an address', async () => {
  const own = await startServer({ flags: ['--host-password', 'sesame', '--rooms-per-hour', '2'] });
  const [ann, bo, cy] = ['<Ann>', 'Bo', 'Cy'].map((name) => new Challenger(own.url, name));
  await expect(ann.make({ game: 'flip7' })).rejects.toThrow('needPassword');
  for (const odd of [{ game: 'scorepad' }, { game: 'flip7', timeZone: 'Nowhere/Special' }])
    await expect(ann.make({ ...odd, password: 'sesame' })).rejects.toThrow('malformed');
  const link = await ann.make({ game: 'flip7', password: 'sesame' });
  expect(await bo.join(link)).toBe(await bo.join(link));
  await expect(cy.join(link)).rejects.toThrow('tooManyRooms');
  expect(await (await fetch(`${own.url}/c/${link}).`)).text()).toContain('&#60;Ann&#62; challenges you to Flip 7');
});
