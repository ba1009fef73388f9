import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { startWithClock } from '@flipnight/harness/clock';
import { runCommand, startRedis, startServer, tempFolder } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import { connect } from './party.ts';

/** A machine on which all the time that the clock shows has really passed. */
export const rightClock = (now) => ({ wall: now, steady: now, uptime: now });

export const FOR_EVER = ['--room-hours', '900000', '--replay-days', '37000'];
const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url);
export const savedWith = (name) => JSON.parse(readFileSync(fixture(`${name}.json`), 'utf8'));

/** A data folder that holds a copy of a fixture. */
export function folderOf(name) {
  const data = tempFolder();
  copyFileSync(fixture(`${name}.db`), join(data, 'flipnight.db'));
  return data;
}

/** A server on the evening that a fixture was made. On any later one, a kept room would begin a new night. */
export const startAsOf = ({ at }, data) => startWithClock({ data, flags: FOR_EVER }, at - Date.now());

/** Every byte of every file in a folder, with its replays unpacked. */
export function everythingIn(folder) {
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return files
    .map((file) => (statSync(file, { throwIfNoEntry: false })?.isFile() ? withGzipUnpacked(file) : ''))
    .join();
}

function withGzipUnpacked(file) {
  try {
    const bytes = readFileSync(file, 'latin1');
    const starts = [...bytes.matchAll(new RegExp(String.fromCharCode(0x1f, 0x8b, 8), 'g'))];
    return bytes + starts.map(({ index }) => inflated(Buffer.from(bytes.slice(index + 10), 'latin1'))).join();
  } catch {
    // It has just been replaced.
    return '';
  }
}

function inflated(bytes) {
  try {
    return String(inflateRawSync(bytes));
  } catch {
    return '';
  }
}

/** A game of real cards, which its one player wins with this score. */
export async function winWith({ data }, host, points) {
  const games = host.room.past.length;
  await stage(data, host, (opening) => ({
    ...opening,
    sheet: [[{ points }], [null]],
    phase: { is: 'closing', until: 0 },
  }));
  await host.until((_, { past }) => past.length > games);
}

/** The host of a kept room, who has won one game there by scoring 217. Its replay is stored. */
export async function keptRoom(server, name) {
  const host = await connect(server).host({ game: 'scorepad', settings: { target: 200 } }, name);
  await host.send({ type: 'options', options: { keep: true } });
  await winWith(server, host, 217);
  await replayOf(server, host.room);
  return host;
}

export const replayOf = async ({ url }, { past }) => (await fetch(`${url}/api/replays/${past[0].replay}`)).json();

/** Games are staged in SQLite, so these rooms come to Redis by a backup. */
export async function keptRoomsOnRedis(names) {
  const [first, { address }] = await Promise.all([startServer(), startRedis('everysec')]);
  const earlier = await Promise.all(names.map((name) => keptRoom(first, name)));
  const [flags, backup] = [['--redis', address], join(tempFolder(), 'backup.db')];
  await runCommand('backup', backup, '--data', first.data);
  await runCommand('restore', backup, ...flags);
  const server = await startServer({ flags });
  const hosts = await Promise.all(earlier.map(({ secret, code }) => connect(server, { secret }).join(code, 'Host')));
  return { server, hosts, flags, address };
}
