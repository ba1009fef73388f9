import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** On Windows, npm and npx are batch files, which only a shell can start. @param {string} command */
const needsShell = (command) => process.platform === 'win32' && /^np[mx]$/.test(command);

/**
 * Runs a step of preparation. Its output goes to standard error, so that a task's own output stays clean.
 * @param {string} command @param {string[]} args @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(command, args, options = {}) {
  return (
    spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell: needsShell(command), ...options }).status ===
    0
  );
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs Node in the foreground, passing signals on. A failure ends this process with the same code.
 * @param {string[]} args @param {string} [program] another Node @param {Record<string, string>} [env] @returns {Promise<void>}
 */
export function node(args, program = process.execPath, env = {}) {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => child.kill(signal));
  return new Promise((resolve) => child.on('exit', (code) => (code === 0 ? resolve() : process.exit(code ?? 1))));
}
