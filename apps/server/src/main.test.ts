import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, SERVER, startServer, tempFolder } from '@flipnight/harness/processes';
import { withDatabase } from '@flipnight/harness/staging';
import { expect, test } from 'vitest';
import { pair } from './testing/party.ts';

function refusal(flags, env = {}) {
  const line = [SERVER, '--host', '127.0.0.1', '--data', tempFolder(), ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, line, {
    encoding: 'utf8',
    timeout: 20_000,
    env: { ...process.env, PORT: '0', ...env },
  });
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  return stderr;
}

test('whatever stops it from starting gets one clear line', async () => {
  const server = await startServer();
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  const newer = tempFolder();
  withDatabase(newer, (db) => db.exec('PRAGMA user_version = 2'));

  expect(refusal(['--port', String(server.port)])).toContain('already in use');
  expect(refusal(['--prot', '1'])).toContain("unknown option '--prot'");
  expect(refusal([], { PORT: 'eighty' })).toContain('whole number');
  expect(refusal(['--public-url', 'party.test'])).toContain('http or https');
  expect(refusal(['--data', join(file, 'data')])).toContain('Cannot use the data directory');
  expect(refusal(['--data', file])).toContain('not a folder');
  expect(refusal(['--data', server.data])).toContain('another Flipnight');
  expect(refusal(['--data', newer])).toContain('format 2');
  expect(refusal(['--redis', `redis://127.0.0.1:${await freePort()}`])).toContain('Cannot reach Redis');
});

test('it prints its addresses and a QR code, logs JSON, and gives the public address to pages', async () => {
  const server = await startServer({ flags: ['--public-url', 'https://party.test'] });
  const [host] = await pair(server);
  expect(server.output).toMatch(/Local: +http:\/\/127[\s\S]+Public: +https:\/\/party\.test[\s\S]+█/);
  expect(JSON.parse(/^\{.*/m.exec(server.output)[0])).toMatchObject({ msg: 'serving', store: 'sqlite' });
  expect((await host.enter(host.code)).site.publicUrl).toBe('https://party.test');
});
