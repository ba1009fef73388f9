import { startServer } from '@flipnight/harness/processes';
import { expect, test } from 'vitest';
import { connect, pair } from '../testing/party.ts';

const STRANGER = 'a-stranger-who-has-the-link';
async function ask({ url }, body, headers = {}) {
  const options = {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
  return (await fetch(`${url}/api/invitation`, options)).json();
}

test('a stranger is told what the socket would tell them, and nobody else anything', async () => {
  const server = await startServer();
  const [host, guest] = await pair(server);
  const { code } = host;
  const bySocket = await connect(server).enter(code);
  expect(await ask(server, { secret: STRANGER, code })).toEqual({ ...bySocket, gameTitles: { en: 'Flip 7' } });
  expect(await ask(server, { secret: guest.secret, code })).toEqual({});
  expect(await ask(server, { secret: STRANGER, code: host.room.links.watch })).toEqual({ refused: 'noRoom' });
  expect(await ask(server, { secret: STRANGER, code }, { origin: 'https://elsewhere.example' })).toEqual({
    refused: 'malformed',
  });
  await host.send({ type: 'options', options: { locked: true } });
  expect(await ask(server, { secret: STRANGER, code })).toEqual({});
});

test('wrong codes count against the same limit as the socket’s', async () => {
  const server = await startServer({ flags: ['--guesses-per-minute', '2'] });
  const [host] = await pair(server);
  for (const code of ['BBBBBB', 'CCCCCC'])
    expect(await ask(server, { secret: STRANGER, code })).toEqual({ refused: 'noRoom' });
  expect(await ask(server, { secret: STRANGER, code: host.code })).toEqual({ refused: 'tooManyGuesses' });
  expect(await connect(server).enter(host.code)).toEqual({ refused: 'tooManyGuesses' });
});

test('an invite’s preview names the host and the game as text, unless the room is private, and a wrong code is a guess', async () => {
  const strict = await startServer({ flags: ['--guesses-per-minute', '2'] });
  const host = await connect(strict).host({ game: 'flip-hop' }, '"><b>$&');
  const preview = async (code) =>
    /og:title" content="(.*?)"/.exec(await (await fetch(`${strict.url}/r/${code}`)).text())[1];
  const PLAIN = 'You are invited to Flipnight';
  expect(await preview(host.code)).toBe('&#34;&#62;&#60;b&#62;$&#38; invites you to Flip Hop');
  for (const option of ['locked', 'hideCode']) {
    await host.send({ type: 'options', options: { [option]: true } });
    expect(await preview(host.code)).toBe(PLAIN);
    await host.send({ type: 'options', options: { [option]: false } });
  }
  expect([await preview('BBBBBB'), await preview('BBBBBC'), await preview(host.code)]).toEqual([PLAIN, PLAIN, PLAIN]);
});
