import type { IncomingMessage } from 'node:http';
import type { Site } from '@flipnight/protocol/messages';
import proxyAddress from 'proxy-addr';
import type { Settings } from '../settings.ts';

export const isEverywhere = (host: string | undefined): host is undefined =>
  !host || host === '0.0.0.0' || host === '::';
export const inUrl = (host: string): string => (host.includes(':') ? `[${host}]` : host);

export const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|\[?::1\]?|0\.0\.0\.0)(:\d+)?$/.test(host);

export const localHost = (host: string | undefined): string => (isEverywhere(host) ? 'localhost' : inUrl(host));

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

/** Only a page that is open on loopback needs the server's addresses on its network. */
export const siteAt = (host: string | undefined, site: Site): Site =>
  isLoopback(host ?? '') ? site : { ...site, networkHosts: [] };
