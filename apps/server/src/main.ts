#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import { serve } from './server.ts';
import { parseSettings, type Settings } from './settings.ts';
import { localHost, networkHosts } from './transport/addresses.ts';

/** A stop that the store holds up is cut short here. Nothing acknowledged is lost by that. */
const STOP_WITHIN_MS = 4000;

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

const settings = parseSettings(process.argv.slice(2));
const log = pino({ level: settings.logLevel }, process.stderr);
// Beside the bundled server; or, when run from source, where the build put it.
const bundled = fileURLToPath(new URL('../web', import.meta.url));
const web = existsSync(bundled) ? bundled : fileURLToPath(new URL('../../../dist/web', import.meta.url));

const running = await serve(settings, web, log).catch((error: Error) => {
  console.error(`flipnight: ${error.message}`);
  process.exit(1);
});

new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve)).then(async () => {
  setTimeout(() => process.exit(1), STOP_WITHIN_MS);
  await running.stop();
  process.exit(0);
});
console.log(banner(settings, running.port));
