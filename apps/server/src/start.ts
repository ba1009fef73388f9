import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { operatorKey, runningPort } from './operator/home.ts';
import { banner, showOperator, waysBackIn } from './operator/terminal.ts';
import type { Supervisor } from './server.ts';
import { serve } from './server.ts';
import type { Settings } from './settings.ts';
import { filesToKeep } from './store/sqlite-file.ts';

/** A stop that the store holds up is cut short here. Nothing acknowledged is lost by that. */
const STOP_WITHIN_MS = 4500;

/** While text is selected in a Windows console, a write to it does not return. So nothing is written there from the server's thread. */
const CAN_FREEZE = process.platform === 'win32' && process.stderr.isTTY;

function fail(line: string): never {
  console.error(`flipnight: ${line}`);
  process.exit(1);
}

async function serveUntilStopped(settings: Settings, program: readonly string[]): Promise<void> {
  const log = pino(
    { level: settings.logLevel },
    CAN_FREEZE ? pino.destination({ dest: 2, sync: false }) : process.stderr,
  );
  // Beside the bundled server; or, when run from source, where the build put it.
  const bundled = fileURLToPath(new URL('../web', import.meta.url));
  const web = existsSync(bundled) ? bundled : fileURLToPath(new URL('../../../dist/web', import.meta.url));
  const key = operatorKey(settings);
  const already = runningPort(settings);
  if (already && key) {
    console.log('Flipnight is already running.');
    return showOperator(settings, already, key);
  }
  let shownUrl: string | undefined;
  let isStopping = false;

  async function stop(): Promise<never> {
    const late = `It did not stop in time. ${settings.redis ? 'All that was acknowledged is in Redis.' : filesToKeep(settings.data)}`;
    setTimeout(() => fail(late), STOP_WITHIN_MS);
    await running.stop().catch((error: Error) => fail(error.message));
    process.exit(0);
  }

  const supervisor: Supervisor = {
    key,
    stop() {
      if (!isStopping) void stop();
      isStopping = true;
    },
    async tunnelChanged(state, cause) {
      // With no page to say so on, a tunnel that cannot be had at all is the end. One that is only refused for now is not.
      const isHopeless = state.is === 'missing' || (state.is === 'waiting' && state.why !== 'tooOften');
      if (isHopeless && !key && !shownUrl) return running.stop().then(() => fail(cause ?? ''));
      if (state.is === 'waiting')
        log.warn({ cause, seconds: state.seconds }, 'there is no tunnel, and another will be tried');
      if (state.is === 'down') log.warn('the tunnel is down, and has a minute to come back');
      if (state.is !== 'open' || state.url === shownUrl) return;
      shownUrl = state.url;
      // The operator's page has the address too.
      if (CAN_FREEZE && key) return log.info({ url: state.url }, 'the tunnel is open');
      const ways = key ? [] : await waysBackIn(running, state.url).catch(() => []);
      console.log([banner({ ...settings, publicUrl: state.url }, running), ...ways].join('\n'));
    },
  };

  const running = await serve(settings, { web, program }, log, supervisor);
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, supervisor.stop);
  running.tunnel?.set(settings.tunnel ?? false);
  if (key) void showOperator(settings, running.port, key);
  console.log(settings.tunnel ? 'Opening a tunnel…' : banner(settings, running));
}

/** Serves until it is stopped. `program` is what Node is given to run the command line. */
export const start = (settings: Settings, program: readonly string[]): Promise<void> =>
  serveUntilStopped(settings, program).catch((error: Error) => fail(error.message));
