import { hopPosition } from '@flipnight/harness/positions';
import { startServer } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import { range } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { acts, connect } from '../testing/party.ts';

const FLIP = { type: 'flip', cell: 0 };

/** A race with one seat that takes batches and one that does not, and the messages that each is sent. */
async function raceOf(players, forfeits = []) {
  const server = await startServer({ flags: ['--commands-per-second', '1000'] });
  const plain = await connect(server).host({ game: 'flip-hop' });
  const page = await connect(server, { isCompact: true }).join(plain.code, 'Page');
  for (const _ of range(players - 2)) await connect(server).join(plain.code, 'Rival');
  await plain.until((_, room) => room.people.length === players);
  await stage(server.data, plain, hopPosition({ forfeits: [forfeits] }));
  const heard = await Promise.all(
    [plain, page].map(async (client) => {
      await client.until((state) => state?.phase.is === 'race');
      const messages = [];
      client.socket.on('commits', (commits) => messages.push(commits.map(({ seq }) => seq)));
      client.socket.on('c', (text) => messages.push(text.split(';').map((commit) => Number.parseInt(commit, 36))));
      return messages;
    }),
  );
  async function flipOneByOne(times) {
    for (const _ of range(times)) await acts(plain, FLIP);
    await page.until((_, room) => room.seq === plain.room.seq);
  }
  return { plain, page, heard, flipOneByOne };
}

test.each([[[]], [['noThumbs']]])(
  'a page gets every move of a big race in fewer messages, with forfeits %j',
  async (held) => {
    const { plain, page, heard, flipOneByOne } = await raceOf(9, held);
    await flipOneByOne(30);
    expect(heard[0]).toHaveLength(30);
    expect(heard[1].length).toBeLessThan(30);
    expect(heard[1].flat()).toEqual(heard[0].flat());
    expect(page.state).toEqual(plain.state);
  },
);

test('among eight, it gets each move as it is made', async () => {
  const { heard, flipOneByOne } = await raceOf(8);
  await flipOneByOne(10);
  expect(heard[1]).toEqual(heard[0]);
});

test('a claim waits for no batch, and the moves before it come first', async () => {
  const { page, heard } = await raceOf(9);
  const { seq } = page.room;
  await acts(page, FLIP, FLIP, { type: 'claim' });
  // The claim's answer follows its commit down the same connection.
  expect(heard[1].flat().slice(0, 3)).toEqual([seq + 1, seq + 2, seq + 3]);
});
