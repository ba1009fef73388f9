import type { IncomingMessage } from 'node:http';
import { networkInterfaces } from 'node:os';
import proxyAddress from 'proxy-addr';
import type { Settings } from '../settings.ts';

const isEverywhere = (host: string | undefined): host is undefined => !host || host === '0.0.0.0' || host === '::';
const inUrl = (host: string): string => (host.includes(':') ? `[${host}]` : host);

export const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|\[?::1\]?|0\.0\.0\.0)(:\d+)?$/.test(host);

export const localHost = (host: string | undefined): string => (isEverywhere(host) ? 'localhost' : inUrl(host));

/** Addresses that a phone may reach, the likeliest first: a home network before a container's or a VPN's. */
export function networkHosts(host: string | undefined): string[] {
  if (!isEverywhere(host)) return isLoopback(host) ? [] : [inUrl(host)];
  const rank = (name: string, address: string): number =>
    Number(/^(docker|br-|veth|virbr|vbox|vmnet|u?tun|tailscale|vEthernet)/.test(name)) * 2 +
    Number(!address.startsWith('192.168.'));
  return Object.entries(networkInterfaces())
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, rank: rank(name, entry.address) })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

export const clientAddress = (request: IncomingMessage, hops: number): string =>
  proxyAddress(request, (_, hop) => hop < hops) ?? '';

/** Some proxies write the default port, of either side of theirs, and browsers never do. */
const plainHost = (host: string): string =>
  host
    .trim()
    .toLowerCase()
    .replace(/:(80|443)$/, '');

/** Browsers say which site a socket's page came from. Programs say nothing, and are welcome. */
export function isOwnPage({ headers }: IncomingMessage, { publicUrl, trustProxy }: Settings): boolean {
  const { origin } = headers;
  if (origin === undefined) return headers['sec-fetch-site'] !== 'cross-site';
  if (publicUrl && origin === new URL(publicUrl).origin) return true;
  const forwarded = trustProxy > 0 ? String(headers['x-forwarded-host'] ?? '').split(',') : [];
  return (
    URL.canParse(origin) &&
    [headers.host ?? '', ...forwarded].some((host) => host && plainHost(host) === plainHost(new URL(origin).host))
  );
}

/** The path that Flipnight lies under, or "". */
export const basePath = ({ publicUrl }: Settings): string =>
  publicUrl ? new URL(publicUrl).pathname.replace(/\/$/, '') : '';

/** Takes that path off a request, unless a proxy already has. */
export function stripBase(request: IncomingMessage, base: string): void {
  const { url = '' } = request;
  const rest = url.slice(base.length);
  if (url.startsWith(base) && /^($|[/?])/.test(rest)) request.url = rest.startsWith('/') ? rest : `/${rest}`;
}
