import { flip7Position } from '@flipnight/harness/positions';
import { startServer } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { connect, pair } from '../testing/party.ts';

/** Something buried under any run of objects and lists. */
const buried = (thing) =>
  fc
    .array(fc.option(fc.constantFrom('a', 'event', 'text', 'cards'), { freq: 3 }), { maxLength: 8 })
    .map((path) => path.reduce((inner, key) => (key ? { [key]: inner, other: 1 } : [0, inner]), thing));

test('a game’s secret, at any depth, is in no commit, snapshot, replay or history', async () => {
  const server = await startServer({ flags: ['--commands-per-second', '1000'] });
  const planted = fc.sample(buried({ secret: { deep: 'HUSH' }, plain: 'SEEN' }), {
    seed: 22,
    numRuns: 6,
  });
  for (const plant of planted) {
    const [host, guest] = await pair(server);
    await host.send({ type: 'options', options: { keep: true } });
    const [screen, watcher] = [connect(server, { isCompact: true }), connect(server)];
    const arrive = () => [
      host.enter(host.code),
      guest.enter(host.code),
      screen.shipped.visit({ as: 'screen', link: host.code }),
      watcher.watch(host.room.links.watch),
    ];
    await Promise.all(arrive());
    const readers = [host, guest, screen, watcher];
    const frames = readers.map(({ socket }) => {
      const heard = [];
      socket.io.engine.on('data', (frame) => heard.push(frame));
      return heard;
    });
    const won = (opening) => ({
      ...flip7Position({ hands: [], next: [], totals: [200, 0] })(opening),
      plant,
      phase: { is: 'scored', until: 0 },
    });
    await stage(server.data, host, won, () => [{ type: 'timedOut', seat: 0, plant }]);
    await Promise.all(readers.map((reader) => reader.until((_, { past }) => past.length)));
    await Promise.all([...arrive(), guest.shipped.results()]);
    const replay = await (await fetch(`${server.url}/api/replays/${host.room.match.replay}`)).text();
    const seen = [...frames.map(String), replay].map((text) => ['HUSH', 'SEEN'].filter((word) => text.includes(word)));
    expect(seen, JSON.stringify(plant)).toEqual([['SEEN'], ['SEEN'], ['SEEN'], ['SEEN'], ['SEEN']]);
  }
});
