// Writes the fixture of the current stored format: `npx tsx scripts/make-fixture.ts`, after a build.
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Challenger, playRun } from '../packages/harness/src/challenger.ts';
import { Client } from '../packages/harness/src/client.ts';
import { flip7Position, hopPosition } from '../packages/harness/src/positions.ts';
import { ROOT, startServer } from '../packages/harness/src/processes.ts';
import { stage } from '../packages/harness/src/staging.ts';
import { FORMAT } from '../packages/room/src/core/records.ts';
import type { State as Flip7State } from '../packages/rules/src/cards/state.ts';
import type { State as HopState } from '../packages/rules/src/flip-hop/state.ts';

const fixture = join(ROOT, `apps/server/fixtures/format-${FORMAT}`);
if (existsSync(`${fixture}.db`))
  throw new Error(`Format ${FORMAT} has its fixture. Delete it first, but only if it has never been released.`);

const server = await startServer({
  flags: ['--room-hours', '900000', '--replay-days', '37000', '--commands-per-second', '1000'],
});
const host = await new Client(server.url, { secret: 'the-host-of-the-fixture' }).host({
  game: 'flip7',
  settings: { pace: 'fast', turnSeconds: 2 },
});
const guest = await new Client(server.url).join(host.code, 'Guest');
await guest.send({ type: 'chat', text: 'Hello 🐌' });
await host.enter(host.code);
await stage(server.data, host as Client<Flip7State>, flip7Position({ hands: [['5']], next: ['7'], totals: [199, 3] }));
await host.until((_, room) => room.past.length);

await host.send({ type: 'options', options: { keep: true, audience: true, hold: true } });
await host.send({ type: 'nameRoom', text: 'Fixture' });
await guest.send({ type: 'chat', text: 'Held' });
await host.send({ type: 'strikeName', person: guest.you ?? '' });
await host.send({ type: 'renewLinks' });
await host.enter(host.code);
const welcome = await guest.enter(host.code);
const device = new Client(server.url);
await device.enter(host.code, undefined, ('key' in welcome && welcome.key) || undefined);
await device.socket.emitWithAck('watch', { secret: 'the-television-of-the-fixture', code: host.code });

await host.send({ type: 'configure', game: 'flip-hop' });
const racer = host as Client<HopState>;
await stage(server.data, racer, hopPosition({ forfeits: [['mum']] }));
await racer.until(({ phase }) => phase.is === 'race');
await host.play({ type: 'flip', cell: 4, round: 1, act: 0 });
await host.send({ type: 'pause', match: host.room.match?.number ?? 0, paused: true });
await fetch(`${server.url}/api/replays/${host.room.past[0]?.replay}`);

const maker = new Challenger(server.url, 'Host', host.secret);
const link = await maker.make({ game: 'flip-hop', timeZone: 'Asia/Tokyo' });
await new Challenger(server.url, 'Guest').finish(link, 3, 30);
await playRun(await maker.begin(link), 3, 0, ({ round }: HopState) => round === 2);
const { today, inside } = await maker.look(link);
await server.stop('SIGTERM');

copyFileSync(join(server.data, 'flipnight.db'), `${fixture}.db`);
writeFileSync(`${fixture}.json`, JSON.stringify(host.room));
writeFileSync(`${fixture}-challenge.json`, JSON.stringify({ at: Date.now(), link, today, people: inside?.people }));
process.exit(0);
