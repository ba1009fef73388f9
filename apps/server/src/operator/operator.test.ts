import { readdirSync } from 'node:fs';
import { alteredServer, runCommand, startServer } from '@flipnight/harness/processes';
import { parseAddress } from '@flipnight/protocol/access/addresses';
import { range } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { connect, outcome, pair } from '../testing/party.ts';
import { operatorRoutes } from './routes.ts';

const KEY = 'a key of twenty letters, ünïcödé too';
const start = (...flags) => startServer({ flags: ['--admin-key', KEY, '--trust-proxy', '1', ...flags] });

function ask(server, line, { key = KEY, from = '203.0.113.1', body } = {}) {
  const [method, path] = line.split(' ');
  const headers = {
    'x-forwarded-for': from,
    'content-type': 'application/json',
    ...(key && { authorization: `Bearer ${encodeURIComponent(key)}` }),
  };
  return fetch(`${server.url}/api/admin${path}`, { method, headers, body });
}

/** Each route, what it is sent, and what it answers to the key. Stop comes last. */
const TABLE = {
  'GET /status': [200],
  'PUT /tunnel': [200, '{"on":false}'],
  'GET /rooms': [200],
  'POST /rooms/:id/way-in': [200],
  'GET /backup': [200],
  'POST /restore/plan': [422, 'no backup'],
  'POST /restore': [422, 'no backup'],
  'POST /restore/undo': [409],
  'POST /stop': [200],
};

test('the table lists every route', () => {
  const routes = operatorRoutes(KEY, {}).stack.flatMap(({ route }) =>
    route ? [`${Object.keys(route.methods)[0].toUpperCase()} ${route.path}`] : [],
  );
  expect(routes).toEqual(Object.keys(TABLE));
});

test('every route needs the key, and without one there are no routes and no page', async () => {
  const [server, plain] = await Promise.all([start(), startServer()]);
  const [host] = await pair(server);
  for (const [index, [route, [status, body]]] of Object.entries(TABLE).entries()) {
    const line = route.replace(':id', host.room.id);
    const from = `203.0.113.${index}`;
    for (const key of ['', 'a wrong key of twenty letters', host.secret])
      expect((await ask(server, line, { key, from, body })).status, line).toBe(401);
    expect((await ask(plain, line, { body })).status, line).toBe(404);
    expect((await ask(server, line, { from, body })).status, line).toBe(status);
  }
  expect((await fetch(`${plain.url}/admin`)).status).toBe(404);
  await expect.poll(() => server.isRunning).toBe(false);
  expect(server.output).not.toContain('twenty');
});

test('guesses are limited for each address, and a request with no key is no guess', async () => {
  const server = await start();
  for (const _ of range(20)) await ask(server, 'GET /status', { key: '' });
  expect((await ask(server, 'GET /status')).status).toBe(200);
  for (const guess of range(10)) await ask(server, 'GET /status', { key: `guess ${guess}` });
  expect((await ask(server, 'GET /status')).status).toBe(429);
  expect((await ask(server, 'GET /status', { from: '203.0.113.2' })).status).toBe(200);
});

test('a short key is refused, and not printed', async () => {
  expect(await runCommand('--admin-key', 'hunter2')).toEqual({
    status: 1,
    output: 'error: --admin-key: expected 20 characters or more.\n',
  });
});

test('a host’s way back in opens their seat in a new browser', async () => {
  const server = await start();
  const [host] = await pair(server);
  expect((await (await ask(server, 'GET /rooms')).json()).rooms).toMatchObject([
    { code: host.code, owner: 'Host', isKept: false },
  ]);
  const { code, key } = parseAddress((await (await ask(server, `POST /rooms/${host.room.id}/way-in`)).json()).path);
  expect((await connect(server).enter(code, undefined, key)).you).toBe(host.you);
});

const json = async (...asked) => (await ask(...asked)).json();
const backupOf = async (server) => (await ask(server, 'GET /backup')).arrayBuffer();
const codesOn = async (server) => (await json(server, 'GET /rooms')).rooms.map(({ code }) => code).sort();
const lines = ({ room }) => room.chat.map(({ text }) => text);

test('a restore says what it will do, tells connected players, and can be undone', async () => {
  const server = await start();
  const [early] = await pair(server);
  await early.send({ type: 'chat', text: 'Before' });
  const body = await backupOf(server);
  await early.send({ type: 'chat', text: 'After' });
  const [late] = await pair(server);
  const [kept, lost] = [early.code, late.code];
  expect(await json(server, 'POST /restore/plan', { body })).toMatchObject({
    go: 1,
    come: 0,
    goBack: 1,
    backupAt: expect.any(Number),
    rooms: [{ name: 'Host', game: 'flip7', isPlaying: false, goes: true }, { goes: false }],
  });
  expect(await json(server, 'GET /status')).toMatchObject({ canUndo: false });

  expect((await ask(server, 'POST /restore', { body })).status).toBe(200);
  expect(await codesOn(server)).toEqual([kept]);
  await early.until((_, { mended }) => mended);
  expect(early.room.mended).toMatchObject({ hasLostMoves: true, backupAt: expect.any(Number) });
  expect(lines(early)).toEqual(['Before']);
  await expect.poll(() => late.shipped.store.getState().stage).toMatchObject({ is: 'shut', code: 'notInBackup' });
  expect(server.output).not.toContain('cannot be read');
  await expect.poll(() => connect(server).enter(lost).then(outcome)).toBe('noRoom');
  const aside = readdirSync(server.data).find((name) => name.startsWith('set-aside'));
  expect((await runCommand('check', `${server.data}/${aside}`)).output).toContain('Rooms that open: 2.');
  expect(await json(server, 'GET /status')).toMatchObject({ canUndo: true });

  expect((await ask(server, 'POST /restore/undo')).status).toBe(200);
  expect(await codesOn(server)).toEqual([kept, lost].sort());
  await expect.poll(() => lines(early)).toEqual(['Before', 'After']);
  expect(early.room.mended).toBeNull();
  await expect.poll(() => connect(server, { secret: late.secret }).enter(lost).then(outcome)).toBe('ok');
  expect(await json(server, 'GET /status')).toMatchObject({ canUndo: false });
});

test('a backup with no live room is refused, and changes nothing', async () => {
  const server = await start();
  const body = await backupOf(server);
  const [host] = await pair(server);
  const answer = await ask(server, 'POST /restore', { body });
  expect([answer.status, await answer.json()]).toEqual([422, { refused: 'emptyBackup' }]);
  expect(await codesOn(server)).toEqual([host.code]);
});

test.each([
  [
    'before',
    'if (globalThis.isArmed) process.kill(process.pid, 9); $& globalThis.isArmed = file.includes("set-aside");',
    2,
  ],
  [
    'after',
    '$& if (globalThis.isArmed) process.kill(process.pid, 9); globalThis.isArmed = file.includes("set-aside");',
    1,
  ],
])('a kill just %s a restore’s last step leaves the old rooms or the new', async (_, killing, rooms) => {
  const program = alteredServer(/renameSync\(draft, file\);/, killing);
  const server = await startServer({ flags: ['--admin-key', KEY], program });
  await pair(server);
  const body = await backupOf(server);
  await pair(server);
  await expect(ask(server, 'POST /restore', { body })).rejects.toThrow();
  await expect.poll(() => server.isRunning).toBe(false);
  expect(await codesOn(await server.start())).toHaveLength(rooms);
});

test('with a host password, hosting needs it and joining does not, and guesses are limited', async () => {
  const server = await startServer({ flags: ['--host-password', 'Sésame'] });
  const hosts = (password) => connect(server).shipped.host({ game: 'flip7', profile: { name: 'Ann' }, password });
  expect(outcome(await hosts())).toBe('needPassword');
  const { code } = await hosts('Se\u0301same ');
  expect(outcome(await connect(server).enter(code, 'Bo'))).toBe('ok');
  for (const guess of range(10)) expect(outcome(await hosts(`guess ${guess}`))).toBe('needPassword');
  expect(outcome(await hosts('Sésame'))).toBe('tooManyGuesses');
});

test('the cookie is HttpOnly, SameSite and under the base path, and no other site can set or read it', async () => {
  const server = await startServer({ flags: ['--public-url', 'https://example.org/games'] });
  const post = (secret, isNew, headers) =>
    fetch(`${server.url}/games/api/secret`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ secret, isNew }),
    });
  const set = (await post('o'.repeat(40), false)).headers.get('set-cookie');
  expect(set).toMatch(/Max-Age=34560000; Path=\/games\/;.*HttpOnly; Secure; SameSite=Lax/);
  const cookie = set.split(';')[0];
  expect(await (await post('n'.repeat(40), true, { cookie })).json()).toEqual({ secret: 'o'.repeat(40) });
  expect((await post('n'.repeat(40), true, { cookie, origin: 'https://other.example' })).status).toBe(400);
});
