import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand, startRedis, startServer, tempFolder } from '@flipnight/harness/processes';
import { expect, test } from 'vitest';
import { connect, outcome, pair } from '../testing/party.ts';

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
  expect([you, room.chat, room.links]).toEqual([guest.you, host.room.chat, host.room.links]);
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
  expect([readdirSync(folder).length, readFileSync(file).equals(whole)]).toEqual([4, true]);
});
