#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import { backUp, keptRooms, restore } from './backup/backup.ts';
import { serve } from './server.ts';
import { parseCommandLine, type Settings } from './settings.ts';
import { localHost, networkHosts } from './transport/addresses.ts';

/** A stop that the store holds up is cut short here. Nothing acknowledged is lost by that. */
const STOP_WITHIN_MS = 4000;

function fail(line: string): never {
  console.error(`flipnight: ${line}`);
  process.exit(1);
}

function banner({ host, publicUrl }: Settings, port: number): string {
  const network = networkHosts(host).map((address) => `http://${address}:${port}`);
  const shared = publicUrl ?? network[0];
  return [
    'Flipnight is ready.',
    `  Local:   http://${localHost(host)}:${port}`,
    ...network.map((url) => `  Network: ${url}`),
    ...(publicUrl ? [`  Public:  ${publicUrl}`] : []),
    shared ? `\n${renderUnicodeCompact(shared, { border: 2 })}` : '  Only this machine can reach it.',
  ].join('\n');
}

async function start(settings: Settings): Promise<void> {
  const log = pino({ level: settings.logLevel }, process.stderr);
  // Beside the bundled server; or, when run from source, where the build put it.
  const bundled = fileURLToPath(new URL('../web', import.meta.url));
  const web = existsSync(bundled) ? bundled : fileURLToPath(new URL('../../../dist/web', import.meta.url));
  const running = await serve(settings, web, log).catch((error: Error) => fail(error.message));

  new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve).on('SIGHUP', resolve)).then(
    async () => {
      setTimeout(() => process.exit(1), STOP_WITHIN_MS);
      await running.stop();
      process.exit(0);
    },
  );
  if (!settings.tunnel) return console.log(banner(settings, running.port));
  console.log('Opening a tunnel…');
  await running
    .tunnel((publicUrl, ways) => {
      const back = ways.map(({ host, path }) => `  ${host || 'Host'}: ${publicUrl}${path}`);
      const heading =
        'The address is new, so browsers have forgotten their seats. Give each host their own link, and the others can then ask for theirs:';
      console.log(
        [banner({ ...settings, publicUrl }, running.port), ...(back.length ? [heading, ...back] : [])].join('\n'),
      );
    })
    .catch((error: Error) => running.stop().then(() => fail(error.message)));
}

async function listKept(settings: Settings): Promise<void> {
  const kept = await keptRooms(settings).catch((error: Error) => fail(`Cannot list the rooms: ${error.message}.`));
  const origin =
    settings.publicUrl ?? `http://${networkHosts(settings.host)[0] ?? localHost(settings.host)}:${settings.port}`;
  for (const { keeping, links, people } of kept) {
    const owner = people.find(({ id }) => id === keeping?.owner)?.name;
    console.log(
      `${keeping?.text || links?.code}, kept by ${owner}: ${origin}/r/${links?.code}#seat=${keeping?.secret}`,
    );
  }
  if (kept.length === 0) console.log('No room is kept.');
}

const COPIES = {
  backup: { copy: backUp, verb: 'back up', done: 'Rooms backed up' },
  restore: { copy: restore, verb: 'restore', done: 'Rooms restored' },
};

async function copyRooms(
  { copy, verb, done }: (typeof COPIES)['backup'],
  settings: Settings,
  file: string,
): Promise<void> {
  const { rooms, expired, damaged } = await copy(settings, file).catch((error: Error) =>
    fail(`Cannot ${verb}: ${error.message}.`),
  );
  console.log(`${done}: ${rooms}.${expired ? ` Left out, having expired: ${expired}.` : ''}`);
  if (damaged.length) fail(`Left out, being damaged: ${damaged.join(', ')}.`);
}

// A full disk or a closed pipe loses the lines, and not the games.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const { settings, task } = parseCommandLine(process.argv.slice(2));
await (task.is === 'serve'
  ? start(settings)
  : task.is === 'rooms'
    ? listKept(settings)
    : copyRooms(COPIES[task.is], settings, task.file));
