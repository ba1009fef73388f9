import { cpSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Client } from '@flipnight/harness/client';
import { flipBit, PAGE_BYTES, zeroPage } from '@flipnight/harness/damage';
import { runCommand, startServer, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import type { Room } from '@flipnight/protocol/room';
import { item, range, sum } from '@flipnight/rules/lists';
import { type Random, seeded, shuffle } from '@flipnight/rules/random';
import { progress } from '../report.ts';

const FLAGS = ['--commands-per-second', '100000'];
const SECRET = 'the-host-of-every-room';
const LANES = 2;

const lasting = ({ chat, match, past, links, keeping, options, people }: Room): string =>
  JSON.stringify([chat, match?.state, past, links, keeping?.text, options, people.map(({ id, name }) => [id, name])]);

interface Played {
  readonly id: string;
  readonly code: string;
  /** Each state that it has been in since the backup, or since it was opened. The last is the latest. */
  readonly states: readonly string[];
  readonly isBackedUp: boolean;
}

/** Every fifth room is kept, and has two games behind it. */
async function openRoom(url: string, index: number): Promise<Client> {
  const host = await new Client(url, { secret: SECRET }).host({ game: 'scorepad', settings: { target: 1 } });
  if (index % 5 === 0) await host.send({ type: 'options', options: { keep: true } });
  for (const games of range(index % 5 === 0 ? 2 : 0)) {
    await host.send({ type: 'start' });
    await host.play({ type: 'score', round: 1, hand: { total: index + 1 } });
    await host.until((_, { past }) => past.length > games);
  }
  await replaysOf(url, host.room);
  for (const line of range(1 + (index % 7))) await host.send({ type: 'chat', text: `${line} ${'é🐌'.repeat(40)}` });
  return host;
}

/** The server backs up as it stops. After that, a tenth more rooms are opened, and half of them all talk on until it is killed. */
async function fillStore(count: number): Promise<{ data: string; rooms: Played[] }> {
  const server = await startServer({ flags: FLAGS, backsUp: true });
  const backedUp = Math.round(count / 1.1);
  const early = await Promise.all(range(backedUp).map((index) => openRoom(server.url, index)));
  await server.stop('SIGTERM');
  const again = await startServer({ flags: FLAGS, data: server.data });
  const hosts = await Promise.all([
    ...early.map((host) => {
      host.close();
      return new Client(again.url, { secret: SECRET }).join(host.code, 'Host');
    }),
    ...range(count - backedUp).map((index) => openRoom(again.url, index * 5 + 1)),
  ]);
  const states = hosts.map(({ room }) => [lasting(room)]);
  for (const text of ['One more', 'Good night'])
    await Promise.all(
      hosts.map(async (host, index) => {
        if (index % 2) await host.send({ type: 'chat', text }).then(() => states[index]?.push(lasting(host.room)));
      }),
    );
  await again.stop('SIGKILL');
  for (const host of hosts) host.close();
  // Pages in the write-ahead log would cover for those that are damaged.
  withDatabase(server.data, (db) => db.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
  const rooms = hosts.map(({ room, code }, index) => {
    return { id: room.id, code, states: item(states, index), isBackedUp: index < backedUp };
  });
  return { data: server.data, rooms };
}

const replaysOf = (url: string, { past }: Room): Promise<unknown[]> =>
  Promise.all(past.map(async ({ replay }) => (await fetch(`${url}/api/replays/${replay}`)).json()));

/** All that a room's people can get out of a server. Null if it does not open. */
type Sight = { readonly room: Room; readonly history: readonly unknown[] } | null;

async function look(url: string, client: Client, code: string): Promise<Sight> {
  const reply = await client.socket.emitWithAck('enter', { secret: SECRET, code });
  if ('refused' in reply) return null;
  const { room } = reply;
  const results = await client.socket.emitWithAck('results', { after: 0 });
  const watch = await client.socket.emitWithAck('watch', { secret: SECRET, watch: room.links?.watch ?? '' });
  return { room, history: [results, 'room' in watch, ...(await replaysOf(url, room))] };
}

async function lookAtAll(data: string, rooms: readonly Played[]): Promise<Sight[]> {
  const server = await startServer({ data, flags: FLAGS });
  const clients = range(10).map(() => new Client(server.url));
  const sights: Sight[] = [];
  await Promise.all(
    clients.map(async (client, lane) => {
      for (const [index, { code }] of rooms.entries())
        if (index % clients.length === lane) sights[index] = await look(server.url, client, code);
      client.close();
    }),
  );
  await server.stop('SIGTERM');
  return sights;
}

/** Each room's snapshot and commits, as plain SQL finds them. Null where it cannot. */
function rowsOf(data: string, rooms: readonly Played[]): (string | null)[] {
  const sql = `SELECT hex(snapshot) FROM rooms WHERE id = ?1
    UNION ALL SELECT hex(seq || record) FROM log WHERE room = ?1
    UNION ALL SELECT hex(id || seq || record || checksum) FROM journal WHERE room = ?1`;
  const copy = copyOf(data);
  const rows = withDatabase(copy, (db) =>
    rooms.map(({ id }) => {
      try {
        return String(db.prepare(sql).raw().all([id]));
      } catch {
        return null;
      }
    }),
  );
  rmSync(copy, { recursive: true });
  return rows;
}

function copyOf(data: string): string {
  const copy = tempFolder();
  cpSync(data, copy, { recursive: true, preserveTimestamps: true });
  return copy;
}

/** Most of a file is records. So a third of the bits are in the heads of pages, and a third are next to rooms' ids. */
function bitIn(bytes: Buffer, rooms: readonly Played[], kind: number, random: Random): number {
  const anywhere = random(bytes.length);
  const id = bytes.indexOf(item(rooms, random(rooms.length)).id, anywhere);
  const places = [anywhere, anywhere - (anywhere % PAGE_BYTES) + random(24), id < 0 ? anywhere : id - 8 + random(32)];
  return Math.min(item(places, kind % 3), bytes.length - 1) * 8 + random(8);
}

const HARMS = ['wrong', 'lostFromBackup', 'lostLatestMove', 'stillDamaged'] as const;
type Outcome = Record<(typeof HARMS)[number] | 'wentBack' | 'gone', number>;

/** Damages one store in one place at a time. After each it starts a server, visits every room, and checks the store. */
export async function runDamage(
  size: Record<'rooms' | 'pages' | 'bits', number>,
  seed: number,
): Promise<Record<string, number>> {
  const random = seeded(seed);
  const { data: pristine, rooms } = await fillStore(size.rooms);
  const wholeRows = rowsOf(pristine, rooms);
  const expected = await lookAtAll(copyOf(pristine), rooms);

  async function attempt(damage: (file: string) => void): Promise<Outcome> {
    const data = copyOf(pristine);
    damage(join(data, 'flipnight.db'));
    const rows = rowsOf(data, rooms);
    const sights = await lookAtAll(data, rooms);
    const { status } = await runCommand('check', '--data', data);
    rmSync(data, { recursive: true });
    const verdicts = rooms.map(({ states, isBackedUp }, index) => {
      const sight = sights[index];
      const isLatest = sight && lasting(sight.room) === states.at(-1);
      const wasSo =
        sight && (isBackedUp ? states.includes(lasting(sight.room)) : isStartOf(sight.room, expected[index]?.room));
      const isTrue = isLatest || (wasSo && sight.room.mended?.hasLostMoves);
      return {
        wrong: sight && !(isTrue && isDeepStrictEqual(sight.history, expected[index]?.history)),
        lostFromBackup: isBackedUp && !sight,
        lostLatestMove: !isLatest && rows[index] === wholeRows[index],
        wentBack: sight && !isLatest,
        gone: !sight,
      };
    });
    const count = (harm: keyof (typeof verdicts)[number]): number => verdicts.filter((verdict) => verdict[harm]).length;
    return {
      wrong: count('wrong'),
      lostFromBackup: count('lostFromBackup'),
      lostLatestMove: count('lostLatestMove'),
      stillDamaged: status,
      wentBack: count('wentBack'),
      gone: count('gone'),
    };
  }

  const file = join(pristine, 'flipnight.db');
  const all = range(statSync(file).size / PAGE_BYTES).map((index) => index + 1);
  // The first pages are the roots of every table and index.
  const roots = Math.min(16, size.pages);
  const pages = [...all.slice(0, roots), ...shuffle(all.slice(roots), random)].slice(0, size.pages);
  const bits = range(size.bits).map((kind) => bitIn(readFileSync(file), rooms, kind, random));
  const left = [
    ...pages.map((page) => [`Page ${page}`, (path: string) => zeroPage(path, page)] as const),
    ...bits.map((bit) => [`Bit ${bit}`, (path: string) => flipBit(path, bit)] as const),
  ];
  const outcomes: Outcome[] = [];
  await Promise.all(
    range(LANES).map(async () => {
      for (let next = left.shift(); next; next = left.shift()) {
        const outcome = await attempt(next[1]);
        if (HARMS.some((harm) => outcome[harm])) progress(`${next[0]}: ${JSON.stringify(outcome)}`);
        outcomes.push(outcome);
      }
    }),
  );
  return {
    rooms: rooms.length,
    pages: pages.length,
    bits: bits.length,
    harmless: outcomes.filter(({ wentBack, gone }) => wentBack + gone === 0).length,
    worstWentBack: Math.max(...outcomes.map(({ wentBack }) => wentBack)),
    worstNewRoomsGone: Math.max(...outcomes.map(({ gone }) => gone)),
    ...Object.fromEntries(HARMS.map((harm) => [harm, sum(outcomes.map((outcome) => outcome[harm]))])),
  };
}

/** For a room that has only talked: whether one state is the other with its last lines unsaid. */
const isStartOf = (room: Room, later: Room | undefined): boolean =>
  later !== undefined && lasting(room) === lasting({ ...later, chat: later.chat.slice(0, room.chat.length) });
