import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, HOUR, startWithClock } from '@flipnight/harness/clock';
import { runCommand, startRedis, startServer, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { expect, test } from 'vitest';
import { connect, outcome, pair } from '../testing/party.ts';
import { folderOf } from '../testing/stores.ts';
import { backUp } from './backup.ts';
import { outdated } from './copies.ts';

async function emptyStore(kind) {
  if (kind === 'sqlite') return { flags: ['--data', join(tempFolder(), 'new')] };
  const redis = await startRedis();
  return { flags: ['--redis', redis.address], redis };
}

test.each([
  ['sqlite', 'sqlite'],
  ['sqlite', 'redis'],
  ['redis', 'sqlite'],
  ['redis', 'redis'],
])('a backup of %s, taken during play, restores into %s', async (from, into) => {
  const [source, target] = [await emptyStore(from), await emptyStore(into)];
  const file = join(tempFolder(), 'night.backup');
  const server = await startServer({ flags: [...source.flags, '--commands-per-second', '10000'] });
  const [[host, guest], [busy]] = [await pair(server), await pair(server)];
  const old = host.code;
  await host.send({ type: 'chat', text: "Keep 'me' 🐌" });
  await host.send({ type: 'renewLinks' });
  let isBackingUp = true;
  const playing = (async () => {
    while (isBackingUp) expect(outcome(await busy.send({ type: 'chat', text: 'More' }))).toBe('ok');
  })();
  expect(await runCommand('backup', file, ...source.flags)).toEqual({ status: 0, output: 'Rooms backed up: 2.\n' });
  isBackingUp = false;
  await playing;

  expect(await runCommand(...target.flags, 'restore', file)).toEqual({ status: 0, output: 'Rooms restored: 2.\n' });
  expect(await runCommand('restore', file, ...target.flags)).toEqual({
    status: 1,
    output: expect.stringContaining('already holds rooms'),
  });
  await target.redis?.stop();
  await target.redis?.start();
  const restored = await startServer({ flags: target.flags });
  const { room, you } = await connect(restored, { secret: guest.secret }).enter(old);
  expect(you).toEqual(guest.you);
  expect(room.chat).toEqual(host.room.chat);
  expect(room.links).toEqual(host.room.links);
  const again = await connect(restored, { secret: busy.secret }).join(busy.code, 'Host');
  expect(outcome(await again.send({ type: 'start' }))).toBe('ok');
});

test('a backup or a restore that cannot be done says why, and changes nothing', async () => {
  const [server, folder] = [await startServer(), tempFolder()];
  await pair(server);
  const [file, cut, junk] = ['whole', 'cut', 'junk'].map((name) => join(folder, name));
  await runCommand('backup', file, '--data', server.data);
  const whole = readFileSync(file);
  writeFileSync(cut, whole.subarray(0, whole.length - 2000));
  writeFileSync(junk, 'Dear diary, '.repeat(200));
  writeFileSync(`${junk}.empty`, '');
  for (const [args, reason] of [
    [['backup', file, '--data', tempFolder()], 'no database'],
    [['backup', join(server.data, 'flipnight.db'), '--data', server.data], 'database itself'],
    [['backup', join(folder, 'no/such'), '--data', server.data], 'no folder'],
    [['restore', file, '--data', server.data], 'another Flipnight'],
    [['restore', join(folder, 'missing'), '--data', folder], 'no file'],
    [['restore', cut, '--data', folder], 'not a whole Flipnight backup'],
    [['restore', junk, '--data', folder], 'not a whole Flipnight backup'],
    [['restore', `${junk}.empty`, '--data', folder], 'not a whole Flipnight backup'],
  ])
    expect(await runCommand(...args)).toEqual({ status: 1, output: expect.stringContaining(reason) });
  expect(readdirSync(folder).length).toBe(4);
  expect(readFileSync(file).equals(whole)).toBe(true);
});

test('a backup clears away what killed ones left, and nothing else', async () => {
  const [data, folder] = [folderOf('format-2-league'), tempFolder()];
  const others = ['film.mp4.4194304.partial', `flipnight-backup.${process.pid}.partial`];
  for (const name of [...others, 'flipnight-backup.4194304.partial', 'flipnight-backup.4194304.partial-journal'])
    writeFileSync(join(folder, name), '');
  await runCommand('backup', join(folder, 'night.db'), '--data', data);
  expect(readdirSync(folder).sort()).toEqual([...others, 'night.db']);
});

test.runIf(process.platform === 'linux')(
  'a backup holds no file open, which Windows could not then rename',
  async () => {
    const [data, folder] = [folderOf('format-2-league'), tempFolder()];
    await backUp({ data }, join(folder, 'night.db'));
    const open = readdirSync('/proc/self/fd', { withFileTypes: true })
      .map(({ name }) => `/proc/self/fd/${name}`)
      .flatMap((link) => (existsSync(link) ? readlinkSync(link) : []));
    expect(open.filter((path) => path.startsWith(data) || path.startsWith(folder))).toEqual([]);
  },
);

const backupsOf = (data) => (existsSync(join(data, 'backups')) ? readdirSync(join(data, 'backups')).sort() : []);
const inBackups = (data) =>
  backupsOf(data)
    .filter((name) => name.endsWith('.db'))
    .map((name) => readFileSync(join(data, 'backups', name), 'latin1'))
    .join();

test('by default a server backs up within seconds of its first room, again after an hour, and as it stops', async () => {
  const server = await startWithClock({ backsUp: true });
  const [host] = await pair(server);
  await expect.poll(() => inBackups(server.data)).toContain(host.code);
  await host.send({ type: 'chat', text: 'An hour on' });
  await server.setClock(HOUR);
  await expect.poll(() => inBackups(server.data)).toContain('An hour on');
  await host.send({ type: 'chat', text: 'Good night' });
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(inBackups(server.data)).toContain('Good night');
});

test('with --daily-backups 0 it makes none', async () => {
  const server = await startServer({ flags: ['--daily-backups', '0'] });
  await pair(server);
  await server.stop('SIGTERM');
  expect(backupsOf(server.data)).toEqual([]);
});

test('old backups and a week-old damaged file are deleted, and an operator’s own files are not', async () => {
  const data = tempFolder();
  const [old, recent] = ['flipnight.damaged.db', 'flipnight.damaged.2.db'].map((name) => join(data, name));
  mkdirSync(join(data, 'backups'));
  for (const name of ['backups/flipnight-2001-01-01.db', 'backups/mine.db']) writeFileSync(join(data, name), '');
  for (const file of [old, recent]) writeFileSync(file, 'Damaged');
  for (const [file, days] of [
    [old, 7.1],
    [recent, 6.9],
  ])
    utimesSync(file, new Date(), new Date(Date.now() - days * DAY));
  const server = await startServer({ data, flags: ['--daily-backups', '2'] });
  await pair(server);
  await server.stop('SIGTERM');
  expect(backupsOf(data)).toEqual([expect.stringMatching(/^flipnight-(?!2001)/), 'mine.db']);
  expect([old, recent].map(existsSync)).toEqual([false, true]);
  expect(await runCommand('check', join(data, 'backups', backupsOf(data)[0]))).toEqual({
    status: 0,
    output: 'Rooms that open: 1. Nothing is damaged.\n',
  });
});

test('a backup in which every room has expired is not restored', async () => {
  const [data, file] = [folderOf('format-2-league'), join(tempFolder(), 'old.db')];
  withDatabase(data, (db) => db.exec('UPDATE rooms SET keep_until = 2'));
  await runCommand('backup', file, '--data', data);
  expect(await runCommand('restore', file, '--data', tempFolder())).toEqual({
    status: 1,
    output: expect.stringContaining('no room that has not expired'),
  });
});

test.each([
  ['beyond their number go', ['01.db', '02.db', '03.db'], '01', ['01.db']],
  ['beyond their days go', ['01.db', '09.db'], '09', ['01.db']],
  [
    'that are damaged never push out the last whole one',
    ['01.db', '07.db.damaged', '08.db.damaged', '09.db.damaged'],
    '09',
    ['07.db.damaged'],
  ],
])('daily backups %s', (_, days, today, gone) => {
  const named = (day) => `flipnight-2030-01-${day}`;
  expect(outdated(days.map(named).reverse(), 2, Date.parse(`2030-01-${today}`))).toEqual(gone.map(named));
});
