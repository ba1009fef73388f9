import { copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Client } from '@flipnight/harness/client';
import { PAGE_BYTES, zeroPage } from '@flipnight/harness/damage';
import { runCommand, startServer, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import type { Room } from '@flipnight/protocol/room';
import { range, sum } from '@flipnight/rules/lists';
import { seeded, shuffle } from '@flipnight/rules/random';
import { progress } from '../report.ts';

const FLAGS = ['--commands-per-second', '100000'];
const SECRET = 'the-host-of-every-room';
const LANES = 2;

/** Every fifth room is kept, and has two games behind it. All end on a line of chat, as the server is killed. */
async function fillStore(rooms: number): Promise<{ file: string; codes: string[] }> {
  const server = await startServer({ flags: FLAGS });
  const hosts = await Promise.all(
    range(rooms).map(async (index) => {
      const host = await new Client(server.url, { secret: SECRET }).host({ game: 'scorepad', settings: { target: 1 } });
      if (index % 5 === 0) await host.send({ type: 'options', options: { keep: true } });
      for (const games of range(index % 5 === 0 ? 2 : 0)) {
        await host.send({ type: 'start' });
        await host.play({ type: 'score', round: 1, hand: { total: index + 1 } });
        await host.until((_, { past }) => past.length > games);
        await fetch(`${server.url}/api/replays/${host.room.match?.replay}`);
      }
      for (const line of range(1 + (index % 7))) await host.send({ type: 'chat', text: `${line} ${'é🐌'.repeat(40)}` });
      return host;
    }),
  );
  await Promise.all(hosts.map((host) => host.send({ type: 'chat', text: 'Good night' })));
  await server.stop('SIGKILL');
  for (const host of hosts) host.close();
  // Pages in the write-ahead log would cover for those that are zeroed.
  withDatabase(server.data, (db) => db.exec('PRAGMA wal_checkpoint(TRUNCATE)'));
  return { file: join(server.data, 'flipnight.db'), codes: hosts.map(({ code }) => code) };
}

interface Sight {
  readonly opens: boolean;
  /** Each part of a room, and whether whoever asked for it was told of damage. */
  readonly parts: readonly (readonly [seen: unknown, isTold: boolean])[];
}

const lasting = ({ chat, match, past, links, keeping, options, people }: Room): unknown => [
  [chat, match, past, links, keeping, options],
  people.map(({ id, name }) => [id, name]),
];

/** All that a room's people can get out of a server. */
async function look(url: string, client: Client, code: string): Promise<Sight> {
  const reply = await client.socket.emitWithAck('enter', { secret: SECRET, code });
  if ('refused' in reply) return { opens: false, parts: [[null, reply.refused === 'damaged']] };
  const { room } = reply;
  const history = await client.socket.emitWithAck('results', { after: 0 });
  const replays = await Promise.all(
    room.past.map(async ({ replay }) => {
      const body = await (await fetch(`${url}/api/replays/${replay}`)).json();
      return [body, body.refused === 'damaged'] as const;
    }),
  );
  const watch = await client.socket.emitWithAck('watch', { secret: SECRET, watch: room.links?.watch ?? '' });
  return {
    opens: true,
    parts: [
      [lasting(room), room.mended?.hasLostMoves === true],
      [history, 'unreadable' in history && history.unreadable > 0],
      ['room' in watch, false],
      ...replays,
    ],
  };
}

async function lookAtAll(data: string, codes: readonly string[]): Promise<Sight[]> {
  const server = await startServer({ data, flags: FLAGS });
  const clients = range(10).map(() => new Client(server.url));
  const sights: Sight[] = [];
  await Promise.all(
    clients.map(async (client, lane) => {
      for (const [index, code] of codes.entries())
        if (index % clients.length === lane) sights[index] = await look(server.url, client, code);
      client.close();
    }),
  );
  await server.stop('SIGTERM');
  return sights;
}

/** Zeroes pages of one store in turn. After each it backs up over a good backup, visits every room, and backs up again. */
export async function runDamage(rooms: number, mostPages: number, seed: number): Promise<Record<string, number>> {
  const { file, codes } = await fillStore(rooms);
  function copyOfStore(): string {
    const data = tempFolder();
    copyFileSync(file, join(data, 'flipnight.db'));
    writeFileSync(join(data, 'flipnight.db-wal'), '');
    return data;
  }
  const good = join(tempFolder(), 'good.db');
  await runCommand('backup', good, '--data', copyOfStore());
  const expected = await lookAtAll(copyOfStore(), codes);

  async function tryPage(page: number): Promise<Record<'lost' | 'harmed' | 'silent' | 'backupLost', number>> {
    const data = copyOfStore();
    const backup = join(data, 'last-night.db');
    zeroPage(join(data, 'flipnight.db'), page);
    const replaces = async (): Promise<boolean> => {
      copyFileSync(good, backup);
      await runCommand('backup', backup, '--data', data);
      return !readFileSync(backup).equals(readFileSync(good));
    };
    const wasReplaced = await replaces();
    // Reading the store has closed it in good order, which a kill had not.
    writeFileSync(join(data, 'flipnight.db-wal'), '');
    const sights = await lookAtAll(data, codes);
    const wrong = sights.map(({ parts }, room) =>
      parts.filter(([seen], part) => !isDeepStrictEqual(seen, expected[room]?.parts[part]?.[0])),
    );
    const harmed = wrong.filter(({ length }) => length > 0).length;
    const silent = wrong.filter((parts) => parts.some(([, isTold]) => !isTold)).length;
    const backupLost = Number(harmed > 0 && (wasReplaced || (await replaces())));
    if (silent || backupLost) progress(`Page ${page}: ${silent} rooms wrong with no word, ${backupLost} backups lost`);
    rmSync(data, { recursive: true });
    return { lost: sights.filter(({ opens }) => !opens).length, harmed, silent, backupLost };
  }

  const all = range(statSync(file).size / PAGE_BYTES).map((index) => index + 1);
  // The first pages are the roots of every table and index.
  const roots = Math.ceil(mostPages / 2);
  const pages = [...all.slice(0, roots), ...shuffle(all.slice(roots), seeded(seed))].slice(0, mostPages);
  const left = [...pages];
  const outcomes: Awaited<ReturnType<typeof tryPage>>[] = [];
  await Promise.all(
    range(LANES).map(async () => {
      for (let page = left.shift(); page; page = left.shift()) outcomes.push(await tryPage(page));
    }),
  );
  return {
    rooms,
    pages: pages.length,
    harmless: outcomes.filter(({ harmed }) => harmed === 0).length,
    worstRoomsLost: Math.max(...outcomes.map(({ lost }) => lost)),
    worstRoomsHarmed: Math.max(...outcomes.map(({ harmed }) => harmed)),
    silent: sum(outcomes.map(({ silent }) => silent)),
    goodBackupsLost: sum(outcomes.map(({ backupLost }) => backupLost)),
  };
}
