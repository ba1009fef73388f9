import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, SERVER, startRedis, startServer, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { expect, test, vi } from 'vitest';
import { parseCommandLine } from './settings.ts';
import { connect, next, outcome, pair } from './testing/party.ts';

function refusal(flags, env = {}) {
  const line = [SERVER, '--host', '127.0.0.1', '--data', tempFolder(), ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, line, {
    encoding: 'utf8',
    timeout: 20_000,
    env: { ...process.env, PORT: '0', ...env },
  });
  expect(status).toBe(1);
  expect(stdout).toBe('');
  expect(stderr.trim().split('\n').length).toBe(1);
  return stderr;
}

test('whatever stops it from starting gets one clear line', async () => {
  const server = await startServer();
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  const newer = tempFolder();
  withDatabase(newer, (db) => db.exec('PRAGMA user_version = 99'));

  expect(refusal(['--port', String(server.port)])).toContain('already in use');
  expect(refusal(['--prot', '1'])).toContain("unknown option '--prot'");
  expect(refusal([], { PORT: 'eighty' })).toContain('whole number');
  expect(refusal(['--public-url', 'ftp://party.test'])).toContain('http or https');
  expect(refusal(['--log-level', 'loud'])).toContain('info, warn, error or silent');
  expect(refusal(['--redis', `${(await startRedis()).address}/99`])).toContain('no database 99');
  expect(refusal(['--redis', 'redis://:hush@127.0.0.1/games'])).toMatch(/^(?!.*hush).*database’s number/);
  expect(refusal(['bakcup', 'file'])).toContain('error');
  expect(refusal(['--data', join(file, 'data')])).toContain('Cannot use the data directory');
  expect(refusal(['--data', file])).toContain('not a folder');
  expect(refusal(['--data', server.data])).toContain('another Flipnight');
  expect(refusal(['--data', newer])).toContain('format 99');
  expect(refusal(['--redis', `redis://127.0.0.1:${await freePort()}`])).toContain('Cannot reach Redis');
});

test.each([
  [{ appendonly: 'no' }, 'appendonly yes'],
  [{ 'maxmemory-policy': 'volatile-lru' }, 'maxmemory-policy noeviction'],
])('a Redis with %j is refused, unless the risk is accepted', async (settings, remedy) => {
  const flags = ['--redis', (await startRedis('always', settings)).address];
  expect(refusal(flags)).toMatch(new RegExp(`${remedy}.*--redis-may-lose-data`));
  expect((await startServer({ flags: [...flags, '--redis-may-lose-data'] })).isRunning).toBe(true);
});

test('a Redis with a replica needs no append-only file', async () => {
  const primary = await startRedis('always', { appendonly: 'no' });
  const replica = await startRedis('always', { replicaof: `127.0.0.1 ${primary.port}` });
  await expect.poll(() => replica.output).toContain('Finished with success');
  expect((await startServer({ flags: ['--redis', primary.address] })).isRunning).toBe(true);
});

test('it prints its addresses and a QR code, logs JSON, and gives the public address to pages', async () => {
  const server = await startServer({ flags: ['--public-url', 'https://party.test'] });
  const [host] = await pair(server);
  expect(server.output).toMatch(/Local: +http:\/\/127[\s\S]+Public: +https:\/\/party\.test[\s\S]+█/);
  expect(JSON.parse(/^\{.*/m.exec(server.output)[0])).toMatchObject({ msg: 'serving', store: 'sqlite' });
  expect((await host.enter(host.code)).site.publicUrl).toBe('https://party.test');
});

test.each([
  ['FLIPNIGHT_PUBLIC_URL', '', 'publicUrl', undefined],
  ['FLIPNIGHT_REDIS', ' ', 'redis', undefined],
  ['FLIPNIGHT_METRICS_PORT', '', 'metricsPort', undefined],
  ['FLIPNIGHT_DATA', '', 'data', 'flipnight-data'],
  ['PORT', '', 'port', 3000],
  ['PORT', '"8080"\r', 'port', 8080],
  ['FLIPNIGHT_LOG_LEVEL', 'INFO', 'logLevel', 'info'],
  ['FLIPNIGHT_LOG_LEVEL', 'Warning', 'logLevel', 'warn'],
  ['FLIPNIGHT_PUBLIC_URL', 'Games.example.org', 'publicUrl', 'https://games.example.org'],
  ['FLIPNIGHT_PUBLIC_URL', 'games.example.org:443/', 'publicUrl', 'https://games.example.org'],
  ['FLIPNIGHT_PUBLIC_URL', '192.168.1.20:3000', 'publicUrl', 'http://192.168.1.20:3000'],
  ['FLIPNIGHT_PUBLIC_URL', 'laptop.local', 'publicUrl', 'http://laptop.local'],
  ['FLIPNIGHT_TUNNEL', 'Yes', 'tunnel', true],
  ['FLIPNIGHT_TUNNEL', 'false', 'tunnel', false],
  ['FLIPNIGHT_DAILY_BACKUPS', '', 'dailyBackups', 7],
  ['FLIPNIGHT_REDIS', 'cache', 'dailyBackups', 0],
  ['FLIPNIGHT_HOST', '[::1]', 'host', '::1'],
  ['FLIPNIGHT_REDIS', 'cache:6380', 'redis', 'redis://cache:6380'],
])('%s=%j is taken', (name, typed, setting, value) => {
  vi.stubEnv(name, typed);
  const { settings } = parseCommandLine([]);
  vi.unstubAllEnvs();
  expect(settings[setting]).toBe(value);
});

test('a flag comes before the environment, and a switch takes no value', () => {
  vi.stubEnv('PORT', 'eighty');
  const parsed = parseCommandLine(['--port', '80', '--open', 'rooms']);
  vi.unstubAllEnvs();
  expect(parsed).toMatchObject({ settings: { port: 80, open: true }, task: { is: 'rooms' } });
});

test.skipIf(process.platform === 'win32')(
  'on SQLite, with no tunnel or metrics, it loads no code for Redis or for them',
  async () => {
    const folder = tempFolder();
    const server = await startServer({ program: ['env', `NODE_V8_COVERAGE=${folder}`, process.execPath, SERVER] });
    await pair(server);
    await server.stop('SIGTERM');
    const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
    const files = result.map(({ url }) => url).filter((url) => url.includes('/dist/server/'));
    const code = files.map((url) => readFileSync(new URL(url), 'utf8')).join();
    const marks = ['wal_autocheckpoint', 'MASTERDOWN', 'Registered tunnel connection', 'nodejs_eventloop_lag'];
    expect(marks.map((mark) => code.includes(mark))).toEqual([true, false, false, false]);
  },
);

test.each(['SIGTERM', 'SIGINT', 'SIGHUP'])('after %s, flipnight.db alone holds everything', async (signal) => {
  const [server, data] = [await startServer(), tempFolder()];
  const [host] = await pair(server);
  expect(await server.stop(signal)).toBe(0);
  expect(readdirSync(server.data).sort()).toEqual(['flipnight.db', 'flipnight.lock']);
  copyFileSync(join(server.data, 'flipnight.db'), join(data, 'flipnight.db'));
  const { room } = await connect(await startServer({ data }), { secret: host.secret }).enter(host.code);
  expect(room.people).toHaveLength(2);
});

test.runIf(process.platform === 'linux')('with its log on a full disk, it plays on', async () => {
  const server = await startServer({ program: ['sh', '-c', 'exec "$0" "$@" 2>/dev/full', process.execPath, SERVER] });
  await next(connect(server, { reconnection: false, extraHeaders: { origin: 'http://logged.test' } }), 'connect_error');
  const [host] = await pair(server);
  expect(outcome(await host.send({ type: 'start' }))).toBe('ok');
  expect(await server.stop('SIGTERM')).toBe(0);
});
