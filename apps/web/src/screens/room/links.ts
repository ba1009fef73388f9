import type { Site } from '@flipnight/protocol/messages';
import { useLive } from '../../session/client.ts';

function originFor(site: Site | null): string {
  if (site?.publicUrl) return site.publicUrl;
  const url = new URL(location.origin);
  if (site?.networkHost) url.hostname = site.networkHost;
  return url.origin;
}

/** An address that friends' phones can reach, which `localhost` is not. */
export const useOrigin = (): string => useLive(({ site }) => originFor(site));
