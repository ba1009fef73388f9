import { execFile } from 'node:child_process';
import type { Place } from './sources.ts';

export interface Printed {
  readonly said: string;
  /** Null unless it failed, or found damage. */
  readonly trouble: string | null;
}

/** Runs one of Flipnight's own commands. `program` is what Node is given to run the command line. */
export function runCommand(
  program: readonly string[],
  { data, redis = '' }: Place,
  args: readonly string[],
  signal: AbortSignal,
): Promise<Printed> {
  // Not as flags, since others on the machine can read those, and Redis's address may hold a password.
  const env = { ...process.env, FLIPNIGHT_DATA: data, FLIPNIGHT_REDIS: redis };
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [...program, ...args],
      { env, windowsHide: true },
      (error, said, printed) => {
        signal.removeEventListener('abort', kill);
        resolve({ said, trouble: error && (printed.replace(/^flipnight: /gm, '').trim() || 'It was cut short.') });
      },
    );
    const kill = (): unknown => child.kill('SIGKILL');
    if (signal.aborted) kill();
    else signal.addEventListener('abort', kill);
  });
}
