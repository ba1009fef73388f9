import { execFileSync } from 'node:child_process';
import { flip7Position, hopPosition } from '@flipnight/harness/positions';
import { startServer } from '@flipnight/harness/processes';
import { stage, withDatabase } from '@flipnight/harness/staging';
import { expect, test } from 'vitest';
import { acts, connect, next, outcome, pair, solution } from './testing/party.ts';

const status = async (server, path) => (await fetch(server.url + path)).status;

/** Gives how long it was down, at the least. */
async function restart(server, clients) {
  await server.stop('SIGKILL');
  const killed = Date.now();
  await server.start();
  const downMs = Date.now() - killed;
  await expect.poll(() => clients.every((client) => client.isInside)).toBe(true);
  return downMs;
}

async function atTurn(server, position = { hands: [['5'], ['6']], next: ['7', '8'] }) {
  const [host, guest] = await pair(server);
  await stage(server.data, host, flip7Position(position));
  await host.until(({ phase }) => phase.is === 'turn');
  return [host, guest];
}

test('a repeat gets the first answer, even after a restart; a second tap or tab is refused', async () => {
  const server = await startServer();
  const [host] = await atTurn(server);
  const tab = await connect(server, { secret: host.secret }).join(host.code, 'Again');
  const hit = { type: 'hit', ask: host.state.ask };
  const [first, repeat, second] = await Promise.all([host.play(hit, 'a'), host.play(hit, 'a'), host.play(hit, 'b')]);
  expect(repeat).toEqual(first);
  expect('refused' in second).toBe(true);
  expect('refused' in (await tab.play(hit))).toBe(true);
  const bot = await host.send({ type: 'addBot' }, 'c');
  await restart(server, [host, tab]);
  expect(await host.play(hit, 'a')).toEqual(first);
  expect(await tab.send({ type: 'addBot' }, 'c')).toEqual(bot);
  expect(tab.you).toEqual(host.you);
  expect(host.state.hands[0].cards.length).toBe(2);
  expect(host.room.people.length).toBe(3);
});

test('after kill -9, a turn has the time that it had left', async () => {
  const server = await startServer();
  const clients = await atTurn(server);
  const { phase } = clients[0].state;
  const { behind } = clients[0].room.match.clock;
  const downMs = await restart(server, clients);
  const { room } = clients[0];
  expect(room.match.state.phase).toEqual(phase);
  expect(room.match.clock.behind - behind).toBeGreaterThanOrEqual(downMs - 100);
});

test('kill -9 in the middle of a Flip Three loses no card', async () => {
  const server = await startServer();
  const clients = await atTurn(server, { hands: [['5'], ['6']], next: ['flip3'], later: ['1', '2', '3'] });
  const [host] = clients;
  await host.play({ type: 'hit', ask: host.state.ask });
  await host.until(({ phase }) => phase.is === 'aiming');
  await host.play({ type: 'aim', ask: host.state.ask, target: 1 });
  await host.until(({ pending }) => pending[0]?.taken === 1);
  await restart(server, clients);
  await host.until(({ phase }) => phase.is === 'turn');
  expect([...host.state.hands[1].cards].sort()).toEqual(['1', '2', '3', '6']);
});

test('kill -9 in the middle of a claim, and then of a vote, loses neither', async () => {
  const server = await startServer();
  const [host, guest] = await pair(server, 'flip-hop');
  const third = await connect(server).join(host.code, 'Third');
  await host.until((_, room) => room.people.length === 3);
  await stage(server.data, host, hopPosition({ cards: [1] }));
  await host.until(({ phase }) => phase.is === 'race');
  await acts(host, ...solution(host), { type: 'claim' });
  await restart(server, [host, guest, third]);
  await guest.until(({ phase }) => phase.is === 'vote');
  const { forfeit } = guest.state.phase.options[2];
  await guest.play({ type: 'vote', round: 1, option: 2 });
  await restart(server, [host, guest, third]);
  await host.until(({ phase }) => phase.is === 'sentence');
  expect(host.state.racers[0]).toMatchObject({ cards: 2, forfeits: [{ forfeit, round: null }] });
});

test('SIGTERM ends the server cleanly, with all that it acknowledged stored', async () => {
  const server = await startServer();
  const [host] = await pair(server);
  const answers = Array.from({ length: 20 }, () => host.send({ type: 'addBot' }).catch(() => ({ refused: 'cut' })));
  await answers[0];
  // The server gives up, with code 1, if it has not finished within 4 s.
  expect(await server.stop('SIGTERM')).toBe(0);
  const acknowledged = (await Promise.all(answers)).filter(({ seq }) => seq).length;
  await server.start();
  expect((await host.enter(host.code)).room.people).toHaveLength(2 + acknowledged);
});

test.runIf(process.platform === 'linux')(
  'while the disk is full commands are refused and /readyz fails; then play resumes',
  async () => {
    const server = await startServer();
    const [host] = await atTurn(server);
    const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', String(server.pid), `--fsize=${bytes}:`]);
    const hit = () => host.play({ type: 'hit', ask: host.state.ask });
    const trouble = next(host, 'trouble');
    limitFiles(1);
    expect(outcome(await hit())).toBe('storeDown');
    expect(await trouble).toBe('storeDown');
    expect(await status(server, '/readyz')).toBe(503);
    expect(await status(server, '/healthz')).toBe(200);
    const over = next(host, 'trouble');
    limitFiles('unlimited');
    expect(await over).toBe(null);
    expect(await status(server, '/readyz')).toBe(200);
    expect(outcome(await hit())).toBe('ok');
    expect(host.state.hands[0].cards).toHaveLength(2);
  },
);

test('a room of a newer format says so and is left untouched, through a repair too, while others carry on', async () => {
  const server = await startServer();
  const [newer, mended, sound] = await Promise.all([0, 1, 2].map(async () => (await pair(server))[0]));
  const dump = () =>
    withDatabase(server.data, (db) => db.prepare('SELECT * FROM log WHERE room = ?').all([newer.room.id]));
  await server.stop('SIGTERM');
  withDatabase(server.data, (db) => {
    db.prepare(
      "UPDATE log SET record = '99:{}' WHERE room = ?1 AND seq = (SELECT MAX(seq) FROM log WHERE room = ?1)",
    ).run([newer.room.id]);
    db.prepare("UPDATE rooms SET snapshot = 'oops' WHERE id = ?").run([mended.room.id]);
  });
  const before = dump();
  await server.start();
  const replies = await Promise.all(
    [newer, mended, sound].map(({ secret, code }) => connect(server, { secret }).enter(code)),
  );
  expect(replies.map(outcome)).toEqual(['newerFormat', 'ok', 'ok']);
  expect(dump()).toEqual(before);
});

test('when a room’s rules throw it says so, the host can end the game, and others carry on', async () => {
  const server = await startServer();
  const [[host], [other]] = [await pair(server), await pair(server)];
  const trouble = next(host, 'trouble');
  await stage(server.data, host, (opening) => ({ ...opening, hands: null, phase: { is: 'showing', until: 0 } }));
  expect(await trouble).toBe('fault');
  expect(
    [
      await other.send({ type: 'start' }),
      await host.send({ type: 'end', match: host.room.match.number }),
      await host.send({ type: 'start' }),
    ].map(outcome),
  ).toEqual(['ok', 'ok', 'ok']);
});

test.runIf(process.platform === 'linux')(
  'SIGTERM on a full disk says which files to keep, and exits with 1',
  async () => {
    const server = await startServer();
    const [host] = await pair(server);
    execFileSync('prlimit', ['--pid', String(server.pid), '--fsize=1:']);
    expect(await server.stop('SIGTERM')).toBe(1);
    await expect.poll(() => server.output).toContain('Keep flipnight.db-wal');
    await server.start();
    expect((await host.enter(host.code)).room.people).toHaveLength(2);
  },
);
