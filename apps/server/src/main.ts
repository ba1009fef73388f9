#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { operatorKey, runningPort } from './operator/home.ts';
import { banner, showOperator, waysBackIn } from './operator/terminal.ts';
import type { Supervisor } from './server.ts';
import { serve } from './server.ts';
import { parseCommandLine, type Settings } from './settings.ts';
import { filesToKeep } from './store/sqlite-file.ts';
import { runTask } from './tasks.ts';

/** A stop that the store holds up is cut short here. Nothing acknowledged is lost by that. */
const STOP_WITHIN_MS = 4000;

function fail(line: string): never {
  console.error(`flipnight: ${line}`);
  process.exit(1);
}

async function start(settings: Settings): Promise<void> {
  const log = pino({ level: settings.logLevel }, process.stderr);
  // Beside the bundled server; or, when run from source, where the build put it.
  const bundled = fileURLToPath(new URL('../web', import.meta.url));
  const web = existsSync(bundled) ? bundled : fileURLToPath(new URL('../../../dist/web', import.meta.url));
  const release = { web, program: [...process.execArgv, fileURLToPath(import.meta.url)] };
  const key = operatorKey(settings);
  const already = runningPort(settings);
  if (already && key) {
    console.log('Flipnight is already running.');
    return showOperator(settings, already, key);
  }
  const failWith = (error: Error): never => fail(error.message);
  let shownUrl: string | undefined;
  let isStopping = false;

  async function stop(): Promise<never> {
    const late = `It did not stop in time. ${settings.redis ? 'All that was acknowledged is in Redis.' : filesToKeep(settings.data)}`;
    setTimeout(() => fail(late), STOP_WITHIN_MS);
    await running.stop().catch(failWith);
    process.exit(0);
  }

  const supervisor: Supervisor = {
    key,
    stop() {
      if (!isStopping) void stop();
      isStopping = true;
    },
    async restart(meanwhile) {
      const {
        port,
        tunnel: { isOn },
      } = running;
      await running.stop().then(meanwhile).catch(failWith);
      running = await serve({ ...settings, port, keepPort: false }, release, log, supervisor).catch(failWith);
      running.tunnel.set(isOn);
    },
    async tunnelChanged(state, cause) {
      // With no page to say so on, a tunnel that cannot be had at all is the end. One that is only refused for now is not.
      const isHopeless = state.is === 'missing' || (state.is === 'waiting' && state.why === 'failed');
      if (isHopeless && !key && !shownUrl) return running.stop().then(() => fail(cause ?? ''));
      if (state.is === 'waiting')
        log.warn({ cause, seconds: state.seconds }, 'there is no tunnel, and another will be tried');
      if (state.is === 'down') log.warn('the tunnel is down, and has a minute to come back');
      if (state.is !== 'open' || state.url === shownUrl) return;
      shownUrl = state.url;
      const ways = key ? [] : await waysBackIn(running, state.url).catch(() => []);
      console.log([banner({ ...settings, publicUrl: state.url }, running), ...ways].join('\n'));
    },
  };

  let running = await serve(settings, release, log, supervisor).catch(failWith);
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, supervisor.stop);
  running.tunnel.set(settings.tunnel ?? false);
  if (key) void showOperator(settings, running.port, key);
  console.log(settings.tunnel ? 'Opening a tunnel…' : banner(settings, running));
}

// A full disk or a closed pipe loses the lines, and not the games.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const { settings, task } = parseCommandLine(process.argv.slice(2));
if (task) {
  const { said, troubles } = await runTask(settings, task);
  for (const line of said) console.log(line);
  for (const line of troubles) console.error(`flipnight: ${line}`);
  process.exitCode = Number(troubles.length > 0);
} else await start(settings).catch((error: Error) => fail(error.message));
