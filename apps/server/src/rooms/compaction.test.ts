import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { runCommand, startRedis, startServer, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { Ledger } from '@flipnight/room/core/ledger';
import { fold, loadRoom, parseCommits } from '@flipnight/room/core/records';
import { FEATURES } from '@flipnight/room/features';
import { readReplay } from '@flipnight/room/hosting/replays';
import { expect, test, vi } from 'vitest';
import { openRedis } from '../store/redis.ts';
import { openSqlite } from '../store/sqlite.ts';
import { connect, pair } from '../testing/party.ts';
import { compact } from './compaction.ts';

const FOR_EVER = 1e13;
const fixture = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url));
const saved = JSON.parse(readFileSync(fixture('format-1.json'), 'utf8'));

/** Each gives a store that holds the room of format 1, as its release left it. */
const STORES = {
  async sqlite() {
    const folder = tempFolder();
    copyFileSync(fixture('format-1.db'), join(folder, 'flipnight.db'));
    return openSqlite(folder);
  },
  async redis() {
    const [old, store] = [await STORES.sqlite(), await openRedis((await startRedis('everysec')).address)];
    await store.append(saved.id, 0, await old.read(saved.id, 0, 1e6), {
      snapshot: await old.snapshot(saved.id),
      links: [],
      keepUntil: FOR_EVER,
    });
    await old.close();
    return store;
  },
};

test.each(Object.keys(STORES))('on %s, a room of format 1 migrates whole, wherever that is cut off', async (kind) => {
  for (let steps = 0, isDone = false; !isDone; steps++) {
    const store = await STORES[kind]();
    const { number } = saved.past[0];
    const services = { log: store, clock: () => 0, retention: { replayMs: FOR_EVER } };
    const [room, replay] = [await loadRoom(store, saved.id), await readReplay(services, `${saved.id}-${number}`)];
    // It dies just before a write, or in the middle of trimming.
    let left = steps;
    const dying =
      (write, partly) =>
      async (...args) => {
        if (left-- > 0) return write(...args);
        await partly?.(...args);
        throw new Error('Killed');
      };
    const doomed = {
      ...store,
      putReplay: dying(store.putReplay),
      trim: dying(store.trim, (id, upTo) => store.trim(id, upTo >> 1)),
    };
    isDone = await compact(doomed, saved.id, FOR_EVER).then(
      () => true,
      () => false,
    );
    expect(await loadRoom(store, saved.id)).toEqual(room);
    await compact(store, saved.id, FOR_EVER);
    expect(await loadRoom(store, saved.id)).toEqual(room);
    expect(JSON.parse(gunzipSync(await store.replay(saved.id, number)))).toEqual(replay);
    expect((await store.read(saved.id, 0, 1e6)).length).toBeLessThan(room.seq - replay.commits.length + 2);
    expect(isDone).toBe(steps > 1);
    await store.close();
  }
});

test('a struck text leaves the disk, replays included, and a repeated id still has one effect', async () => {
  const server = await startServer();
  const [host, guest] = await pair(server, 'flip7', { target: 1, pace: 'fast', turnSeconds: 2, allAtOnce: true });
  await guest.send({ type: 'profile', profile: { name: 'Nastyname' } });
  await guest.send({ type: 'chat', text: 'Nastyline' });
  const first = await guest.send({ type: 'chat', text: 'Once' }, 'said-once');
  await host.send({ type: 'start' });
  await host.until((_, { past }) => past.length);
  const url = `${server.url}/api/replays/${host.room.match.replay}`;
  expect(await (await fetch(url, { headers: { 'accept-encoding': 'identity' } })).text()).toContain('Nastyname');
  await host.send({ type: 'strike', text: 'Nastyline' });
  await host.send({ type: 'strikeName', person: guest.you });
  const stored = () =>
    withDatabase(server.data, (db) =>
      db
        .prepare('SELECT data FROM replays')
        .raw()
        .all()
        .map(([data]) => gunzipSync(Buffer.from(data)))
        .join(),
    );
  await expect.poll(stored, { timeout: 10_000 }).not.toContain('Nasty');
  await expect
    .poll(() =>
      withDatabase(server.data, (db) => db.prepare('SELECT * FROM log WHERE room = ?').all([host.room.id]).length),
    )
    .toBe(1);
  await server.stop('SIGTERM');
  expect(readFileSync(join(server.data, 'flipnight.db'), 'latin1')).not.toContain('Nasty');
  await server.start();
  const again = connect(server, { secret: guest.secret });
  await again.enter(host.code);
  expect(await again.send({ type: 'chat', text: 'Once' }, 'said-once')).toEqual(first);

  const [file, { address }] = [join(tempFolder(), 'backup.db'), await startRedis()];
  await runCommand('backup', file, '--data', server.data);
  await runCommand('restore', file, '--redis', address);
  const restored = await startServer({ flags: ['--redis', address] });
  expect(await (await fetch(url.replace(server.url, restored.url))).json()).toEqual(await (await fetch(url)).json());
  expect((await connect(restored, { secret: host.secret }).enter(host.code)).room.past).toHaveLength(1);
});

test('a node that is behind a trimmed log takes the snapshot', async () => {
  const store = await STORES.sqlite();
  const replaced = vi.fn();
  const ledger = new Ledger(
    saved.id,
    { features: FEATURES, log: store, clock: Date.now, retention: { roomMs: 1e9, replayMs: 1e9 } },
    { replaced, committed() {}, failed: expect.unreachable },
  );
  ledger.room = fold(BLANK_ROOM, parseCommits(await store.read(saved.id, 0, 2), 0));
  await compact(store, saved.id, FOR_EVER);
  ledger.hear({ is: 'gap' });
  await ledger.settled();
  expect(ledger.room).toEqual(await loadRoom(store, saved.id));
  expect(replaced.mock.calls.length).toBe(1);
  await store.close();
});
