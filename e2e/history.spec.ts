import { readFileSync } from 'node:fs';
import { appendResults } from '@flipnight/harness/staging';
import { range } from '@flipnight/rules/lists';
import { strFromU8, unzipSync } from 'fflate';
import { button, expect, test } from './support/party.ts';

test('a history of 10,000 rows downloads as a spreadsheet', async ({ party }) => {
  const { host, path } = await party.room('flip7');
  const lines = range(10).map((seat) => ({
    id: `p${seat}`,
    name: `P${seat}`,
    colour: seat,
    picture: 0,
    bot: null,
    place: seat + 1,
    score: 200 - seat,
    points: 1,
  }));
  const results = range(1000).map((game) => ({
    number: game + 1,
    game: 'flip7',
    at: game * 1e7,
    night: -(game >> 4),
    replay: null,
    lines,
  }));
  appendResults(party.server.data, host.room.id, results);
  await host.send({ type: 'options', options: { keep: true } });
  const page = await party.join(path, 'Ann');
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), 'History').click();
  const [book] = await Promise.all([
    page.waitForEvent('download'),
    button(page, /^Download for a spreadsheet/).click(),
  ]);
  const sheet = strFromU8(unzipSync(readFileSync(await book.path()))['xl/worksheets/sheet1.xml']);
  expect(sheet.match(/<row /g)).toHaveLength(10_001);
});
