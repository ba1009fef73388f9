#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseCommandLine } from './settings.ts';

// A full disk or a closed pipe loses the lines, and not the games.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const { settings, task } = parseCommandLine(process.argv.slice(2));
if (task) {
  const { said, troubles } = await (await import('./tasks.ts')).runTask(settings, task);
  for (const line of said) console.log(line);
  for (const line of troubles) console.error(`flipnight: ${line}`);
  process.exitCode = Number(troubles.length > 0);
} else await (await import('./start.ts')).start(settings, [...process.execArgv, fileURLToPath(import.meta.url)]);
