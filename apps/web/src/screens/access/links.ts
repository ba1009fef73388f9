import type { Site } from '@flipnight/protocol/messages';
import { BASE } from '../../device/address.ts';
import { useMemory } from '../../device/memory.ts';
import { hostAmong } from '../../device/network.ts';
import { useLive } from '../../session/client.ts';

export function originFor(site: Site | null, chosen: string): string {
  if (site?.publicUrl) return site.publicUrl;
  const url = new URL(location.origin);
  url.hostname = hostAmong(site?.networkHosts ?? [], chosen) ?? url.hostname;
  return url.origin + BASE;
}

/** Whether an address works only on the network that it is on. */
export const isLocal = (address: string): boolean =>
  /^(localhost|[^.]+|127\..+|10\..+|192\.168\..+|172\.(1[6-9]|2\d|3[01])\..+|.+\.(local|lan|home\.arpa))$/.test(
    new URL(address).hostname,
  );

/** An address that friends' phones can reach, which `localhost` is not. */
export function useOrigin(): string {
  const chosen = useMemory(({ networkHost }) => networkHost);
  return useLive(({ site }) => originFor(site, chosen));
}
