import { request } from 'node:http';
import { startServer } from '@flipnight/harness/processes';
import { beforeAll, expect, test } from 'vitest';
import '../testing/party.ts';

const [OLD, NEW] = ['o', 'n'].map((letter) => letter.repeat(40));
let server = null;
beforeAll(async () => {
  server = await startServer({ flags: ['--trust-proxy', '1'] });
});

async function exchange(headers) {
  const response = await new Promise((resolve) =>
    request(
      `${server.url}/api/secret`,
      { method: 'POST', headers: { 'content-type': 'application/json', ...headers } },
      resolve,
    ).end(JSON.stringify({ secret: NEW, isNew: true })),
  );
  return { ...JSON.parse((await response.toArray()).join('')), cookies: response.headers['set-cookie'] ?? [] };
}

test.each([{ host: 'localhost:3000' }, { host: 'party.test', 'x-forwarded-proto': 'https' }])(
  'at %j, the cookie is Secure',
  async (headers) => expect((await exchange(headers)).cookies).toEqual([expect.stringMatching(/=n{40};.*; Secure/)]),
);

test('on plain HTTP no cookie is set, and an old one is read once and expired', async () => {
  const host = '192.168.1.20:3000';
  expect(await exchange({ host })).toEqual({ secret: NEW, cookies: [] });
  expect(await exchange({ host, cookie: `flipnight3000=${OLD}` })).toEqual({
    secret: OLD,
    cookies: [expect.stringMatching(/^flipnight3000=;.*Expires=Thu, 01 Jan 1970/)],
  });
});
