import { renderUnicodeCompact } from 'uqr';
import type { Running } from '../server.ts';
import type { Settings } from '../settings.ts';
import { basePath, localHost } from '../transport/addresses.ts';
import { listRooms, wayBackIn } from './rooms.ts';

export function banner({ host, publicUrl }: Settings, { port, site }: Running): string {
  const network = site.networkHosts.map((address) => `http://${address}:${port}`);
  const shared = publicUrl ?? network[0];
  return [
    'Flipnight is ready.',
    `  Local:   http://${localHost(host)}:${port}`,
    ...network.map((url) => `  Network: ${url}`),
    ...(publicUrl ? [`  Public:  ${publicUrl}`] : []),
    shared ? `\n${renderUnicodeCompact(shared, { border: 2 })}` : '  Only this machine can reach it.',
  ].join('\n');
}

/** The terminal lists no more rooms than this. */
const MOST_WAYS_BACK = 20;

/** At a new address no browser holds its secret, so each room's host gets a seat link. */
export async function waysBackIn({ rooms, store }: Running, origin: string): Promise<string[]> {
  const lines: string[] = [];
  for (const { id, owner } of (await listRooms(store, MOST_WAYS_BACK)).rooms) {
    const path = await wayBackIn(rooms, id);
    if (path) lines.push(`  ${owner || 'Host'}: ${origin}${path}`);
  }
  const heading =
    'The address is new, so browsers have forgotten their seats. Give each host their own link, and the others can then ask for theirs:';
  return lines.length > 0 ? [heading, ...lines] : [];
}

/** A key that the operator chose stays out of the terminal, which may be a log. */
export async function showOperator(settings: Settings, port: number, key: string): Promise<void> {
  const page = `http://${localHost(settings.host)}:${port}${basePath(settings)}/admin`;
  const link = `${page}#${encodeURIComponent(key)}`;
  console.log(`The operator’s page: ${settings.adminKey ? page : link}`);
  if (!settings.open) return;
  const { default: open } = await import('open');
  await open(link).then(
    (browser) => browser.on('error', () => {}),
    () => {},
  );
}
