// Each takes a setting as typed. Whatever has one meaning is taken, and the rest gets a line that says what would be.
import { isIP } from 'node:net';
import { InvalidArgumentError } from 'commander';

export const whole =
  (least: number, most = 1e9) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
    }
    return Number(text);
  };

export const isOn = (text: string): boolean => /^(1|true|yes|on)$/i.test(text);

export function positive(text: string): number {
  if (!(Number(text) > 0 && Number(text) < 1e6)) throw new InvalidArgumentError('Expected a number above 0.');
  return Number(text);
}

/** There would be no telling whether a proxy had stripped one of these. */
const OWN_PATHS = /^\/(r|w|api|assets|admin|daily|here|replay|rules|socket\.io)\/?$/;

const hasScheme = (text: string): boolean => text.includes('://');
const parseUrl = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);

export const listenAddress = (text: string): string => text.replace(/^\[(.*)\]$/, '$1');

/** A bare name is served over HTTPS, unless it has a port of its own or is one that no certificate is issued for. */
function schemeFor(bare: string): 'http' | 'https' {
  const { hostname = '', port = '' } = parseUrl(`any://${bare}`) ?? {};
  if (port) return /443$/.test(port) ? 'https' : 'http';
  return isIP(listenAddress(hostname)) || /^[^.]*$|\.(local|lan|localhost|home\.arpa)$/i.test(hostname)
    ? 'http'
    : 'https';
}

/** With any path, and no slash at its end. */
export function publicUrl(text: string): string {
  const url = parseUrl(hasScheme(text) ? text : `${schemeFor(text)}://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || !/^(\/[\w.~-]+)*\/?$/.test(url.pathname) || url.search) {
    throw new InvalidArgumentError('Expected an http or https address, and at most a plain path after it.');
  }
  if (OWN_PATHS.test(url.pathname))
    throw new InvalidArgumentError('That path is one of Flipnight’s own. Choose another.');
  return url.origin + url.pathname.replace(/\/$/, '');
}

/** It throws a plain error, because the parser's own would print the address, password and all. */
export function redisUrl(text: string): string {
  if (text.startsWith('/')) return text;
  const full = hasScheme(text) ? text.replace(/^\w+/, (scheme) => scheme.toLowerCase()) : `redis://${text}`;
  const url = /^\d+$/.test(text) ? parseUrl(`redis://localhost:${text}`) : parseUrl(full);
  if (!url || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname))
    throw new Error(
      '--redis: expected redis://HOST:PORT or rediss://HOST:PORT, and at most a database’s number after it.',
    );
  return url.href;
}

const LOG_LEVELS = {
  info: ['info', 'debug', 'trace'],
  warn: ['warn', 'warning'],
  error: ['error'],
  silent: ['silent', 'off', 'none'],
};

export function logLevel(text: string): string {
  const [level] = Object.entries(LOG_LEVELS).find(([, names]) => names.includes(text.toLowerCase())) ?? [];
  if (!level) throw new InvalidArgumentError('Expected info, warn, error or silent.');
  return level;
}

const SHORTEST_KEY = 20;

/** It throws a plain error, because the parser's own would print the key. */
export function adminKey(text: string): string {
  if ([...text].length < SHORTEST_KEY) throw new Error(`--admin-key: expected ${SHORTEST_KEY} characters or more.`);
  return text;
}
