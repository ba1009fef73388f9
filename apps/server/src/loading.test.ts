import { readFileSync } from 'node:fs';
import { SERVER, startRedis, startServer } from '@flipnight/harness/processes';
import { expect, test } from 'vitest';
import { connect } from './testing/party.ts';

/** A word that only each part's code holds. */
const PARTS = { redis: 'CLUSTERDOWN', metrics: 'nodejs_eventloop_lag', tunnel: 'trycloudflare' };

const asModule = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
const HOOK = asModule(`import { writeSync } from 'node:fs';
  export const load = (url, context, next) => (writeSync(1, 'loaded ' + url + '\\n'), next(url, context));`);
const SAYING_WHAT_LOADS = asModule(`import { register } from 'node:module'; register(${JSON.stringify(HOOK)});`);

async function partsLoaded(flags) {
  const server = await startServer({ flags, program: [process.execPath, '--import', SAYING_WHAT_LOADS, SERVER] });
  await connect(server).host({ game: 'flip7' });
  const code = [...server.output.matchAll(/^loaded (file:.*)/gm)].map(([, url]) => readFileSync(new URL(url), 'utf8'));
  await server.stop();
  return Object.keys(PARTS).filter((part) => code.some((file) => file.includes(PARTS[part])));
}

test('a server on SQLite, with no tunnel or metrics, parses the code of none of them', async () => {
  expect(await partsLoaded([])).toEqual([]);
});

test('one that may need them does', async () => {
  const flags = ['--redis', (await startRedis()).address, '--metrics-port', '0', '--admin-key', 'k'.repeat(32)];
  expect(await partsLoaded(flags)).toEqual(Object.keys(PARTS));
});
