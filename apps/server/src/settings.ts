import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../../package.json' with { type: 'json' };

export interface Settings {
  readonly port: number;
  readonly host?: string;
  readonly data: string;
  readonly redis?: string;
  readonly publicUrl?: string;
  readonly trustProxy: number;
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
}

const whole =
  (least: number, most = 1e9) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
    }
    return Number(text);
  };

function positive(text: string): number {
  if (!(Number(text) > 0 && Number(text) < 1e6)) throw new InvalidArgumentError('Expected a number above 0.');
  return Number(text);
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== '/') {
    throw new InvalidArgumentError('Expected an http or https address with no path.');
  }
  return url.origin;
}

function setting(flags: string, help: string, parse?: (text: string) => unknown, fallback?: unknown): Option {
  const option = new Option(flags, help).default(fallback);
  const name = option.name().toUpperCase().replaceAll('-', '_');
  option.env(name === 'PORT' ? name : `FLIPNIGHT_${name}`);
  return parse ? option.argParser(parse) : option;
}

/** Reads flags, then the environment. A bad one ends the process with one line. */
export function parseSettings(args: readonly string[]): Settings {
  const command = new Command('flipnight')
    .description('Serves Flip Hop and Flip 7.')
    .version(version)
    .showSuggestionAfterError(false);
  for (const option of [
    setting('--port <number>', 'port to listen on; 0 picks a free one', whole(0, 65_535), 3000),
    setting('--host <address>', 'address to listen on; all of them if not given'),
    setting('--data <dir>', 'folder for the SQLite database', undefined, 'flipnight-data'),
    setting('--redis <url>', 'keep rooms in Redis instead, shared with other nodes'),
    setting('--public-url <url>', 'the address to put in invite links', origin),
    setting('--trust-proxy <hops>', 'how many proxies in front may say who the client is', whole(0, 10), 0),
    setting('--metrics-port <number>', 'serve Prometheus metrics on this port', whole(0, 65_535)),
    setting('--log-level <level>', 'least serious log lines to write', undefined, 'info').choices([
      'info',
      'warn',
      'error',
      'silent',
    ]),
    setting('--max-rooms <number>', 'rooms in memory on this node', whole(1), 10_000),
    setting('--max-sockets <number>', 'connections to this node', whole(1), 50_000),
    setting('--max-watchers <number>', 'watchers of one room on this node', whole(0), 2000),
    setting('--commands-per-second <number>', 'messages from one connection', whole(1), 40),
    setting('--rooms-per-hour <number>', 'new rooms from one address', whole(1), 600),
    setting('--guesses-per-minute <number>', 'wrong codes from one address', whole(1), 60),
    setting('--room-hours <number>', 'how long an unused room can be rejoined', positive, 72),
    setting('--replay-days <number>', 'how long a replay is kept', positive, 30),
  ]) {
    command.addOption(option);
  }
  return command.parse(args, { from: 'user' }).opts<Settings>();
}
