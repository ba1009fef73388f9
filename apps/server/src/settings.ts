import { Command, Option } from 'commander';
import { version } from '../../../package.json' with { type: 'json' };
import type { Round } from './backup/upkeep.ts';
import { byHeap, ROOM_BYTES, SOCKET_BYTES } from './heap.ts';
import { adminKey, isOn, listenAddress, logLevel, positive, publicUrl, redisUrl, whole } from './setting-values.ts';

export interface Settings {
  readonly port: number;
  readonly host?: string;
  readonly data: string;
  readonly redis?: string;
  readonly publicUrl?: string;
  readonly trustProxy: number;
  readonly tunnel?: boolean;
  readonly waitForReplica?: boolean;
  readonly redisMayLoseData?: boolean;
  readonly metricsPort?: number;
  readonly logLevel: string;
  readonly maxRooms: number;
  readonly maxSockets: number;
  readonly maxWatchers: number;
  readonly commandsPerSecond: number;
  readonly roomsPerHour: number;
  readonly guessesPerMinute: number;
  readonly roomHours: number;
  readonly replayDays: number;
  readonly dailyBackups: number;
  readonly open?: boolean;
  readonly keepPort?: boolean;
  readonly adminKey?: string;
  readonly hostPassword?: string;
  readonly tunnelDns?: string;
}

/** What it is asked to do instead of serving. */
export type Task =
  | { readonly is: 'rooms' }
  | { readonly is: 'check'; readonly file?: string }
  | { readonly is: 'backup'; readonly file: string }
  | { readonly is: 'restore'; readonly file: string; readonly onlyDamaged: boolean }
  | { readonly is: 'upkeep'; readonly round: Round };

/** Files of settings leave spaces, a carriage return or quotes round a value. */
const tidy = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');

function variableFor(option: Option): string {
  const name = option.name().toUpperCase().replaceAll('-', '_');
  return name === 'PORT' ? name : `FLIPNIGHT_${name}`;
}

/** An empty value counts as none. The parser would keep undefined as "", so those are dropped at the end. */
function setting(flags: string, help: string, parse: (text: string) => unknown = String, fallback?: unknown): Option {
  const option = new Option(flags).default(fallback);
  option.description = `${help} (env: ${variableFor(option)})`;
  return option.argParser((text = 'yes') => (tidy(text) ? parse(tidy(text)) : (fallback ?? '')));
}

/** The one place where settings are read from the environment. A flag comes first. */
function readEnvironment(command: Command): void {
  for (const option of command.options) {
    const [name, text] = [option.attributeName(), process.env[variableFor(option)]];
    if (!text?.trim() || !option.parseArg || command.getOptionValueSource(name) === 'cli') continue;
    try {
      command.setOptionValueWithSource(name, option.parseArg(text, undefined), 'env');
    } catch (error) {
      command.error(`error: ${variableFor(option)}: ${(error as Error).message}`);
    }
  }
}

/** Reads flags, then the environment. A bad one ends the process with one line. */
export function parseCommandLine(args: readonly string[]): { readonly settings: Settings; readonly task?: Task } {
  let task: Task | undefined;
  const command = new Command('flipnight')
    .description('Serves party games that are played in the browser, from a link.')
    .version(version)
    .showSuggestionAfterError(false)
    .action(() => {});
  for (const option of [
    setting('--port <number>', 'port to listen on; 0 picks a free one', whole(0, 65_535), 3000),
    setting('--host <address>', 'address to listen on; all of them if not given', listenAddress),
    setting('--data <dir>', 'folder for the SQLite database', undefined, 'flipnight-data'),
    setting(
      '--redis <url>',
      'keep rooms in Redis instead, shared with other nodes; any member of a cluster will do',
      redisUrl,
    ),
    setting('--public-url <url>', 'the address to put in invite links, with any path', publicUrl),
    setting('--trust-proxy <hops>', 'how many proxies in front may say who the client is', whole(0, 10), 0),
    setting('--metrics-port <number>', 'serve Prometheus metrics on this port', whole(0, 65_535)),
    setting('--log-level <level>', 'least serious log lines to write: info, warn, error or silent', logLevel, 'info'),
    setting(
      '--max-rooms <number>',
      'rooms in memory on this node; the default follows the heap',
      whole(1),
      byHeap(10_000, ROOM_BYTES),
    ),
    setting(
      '--max-sockets <number>',
      'connections to this node; the default follows the heap',
      whole(1),
      byHeap(50_000, SOCKET_BYTES),
    ),
    setting('--max-watchers <number>', 'watchers of one room on this node', whole(0), 2000),
    setting('--commands-per-second <number>', 'messages from one connection', whole(1), 40),
    setting('--rooms-per-hour <number>', 'new rooms from one address', whole(1), 600),
    setting('--guesses-per-minute <number>', 'wrong codes from one address', whole(1), 60),
    setting('--room-hours <number>', 'how long an unused room can be rejoined', positive, 72),
    setting('--replay-days <number>', 'how long a replay is kept', positive, 30),
    setting(
      '--daily-backups <days>',
      'back up hourly, and keep one a day for this many days; 0 for none (default: 7, or 0 with --redis)',
      whole(0, 3660),
    ),
    setting(
      '--admin-key <key>',
      'serve the operator’s page, /admin, to whoever has this key, of 20 characters or more',
      adminKey,
    ),
    setting('--host-password <text>', 'ask for this before opening a new room; guests never need it'),
    setting(
      '--tunnel-dns <address>',
      'the DNS server to ask whether a new tunnel’s name exists; its zone’s own if not given',
    ),
    setting('--tunnel', 'let friends in from anywhere, through cloudflared', isOn),
    setting(
      '--open',
      'serve the operator’s page, with a key that is kept in the data folder, and open it in the browser',
      isOn,
    ),
    setting('--keep-port', 'without --port, take a free port the first time, and the same one afterwards', isOn),
    setting('--wait-for-replica', 'acknowledge a move only once a replica of Redis holds it', isOn),
    setting('--redis-may-lose-data', 'start on a Redis that could lose rooms in a crash, or when it is full', isOn),
  ]) {
    command.addOption(option);
  }
  command
    .command('rooms')
    .description('list the kept rooms, each with its owner’s recovery link; safe while serving')
    .action(() => {
      task = { is: 'rooms' };
    });
  command
    .command('check [file]')
    .description('read all of a backup, or else of --data or --redis, and name what is damaged; safe while serving')
    .action((file?: string) => {
      task = { is: 'check', file };
    });
  command
    .command('backup <file>')
    .description('copy every room of --data or --redis into a file; safe while serving')
    .action((file: string) => {
      task = { is: 'backup', file };
    });
  command
    .command('restore <file>')
    .description('fill an empty --data or --redis from a backup')
    .option('--damaged', 'put back only the rooms that are damaged, and leave the rest as they are')
    .action((file: string, { damaged = false }) => {
      task = { is: 'restore', file, onlyDamaged: damaged };
    });
  // The server runs this one itself.
  command.command('upkeep <round>', { hidden: true }).action((round: string) => {
    task = { is: 'upkeep', round: JSON.parse(round) };
  });
  try {
    command.parse(args, { from: 'user' });
  } catch (error) {
    command.error(`error: ${(error as Error).message}`);
  }
  readEnvironment(command);
  const given = Object.entries(command.opts()).filter(([, value]) => value !== '');
  const hasPort = command.getOptionValueSource('port') !== 'default';
  const dailyBackups = given.some(([name]) => name === 'redis') ? 0 : 7;
  const settings = {
    dailyBackups,
    ...Object.fromEntries(given),
    ...(hasPort && { keepPort: false }),
  } as unknown as Settings;
  if (settings.tunnel && settings.publicUrl)
    command.error('error: --tunnel brings an address of its own, so leave out --public-url.');
  return { settings, task };
}
