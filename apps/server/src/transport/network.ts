// Which of this machine's addresses a phone can reach.

import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { inUrl, isEverywhere, isLoopback } from './addresses.ts';

const VIRTUAL_NAME = /^(docker|br-|veth|virbr|vbox|vmnet|vmware|bridge\d{3}|u?tun|tap|wg|zt|tailscale)/i;
/** VirtualBox's own network, and the range that Tailscale and other VPNs use. */
const VIRTUAL_ADDRESS = /^(192\.168\.56|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;

/** The likeliest first: that of the default route, unless a VPN has taken the route over. */
export function ranked(interfaces: ReturnType<typeof networkInterfaces>, routed: string | null): string[] {
  const rank = (name: string, address: string): number =>
    Number(VIRTUAL_NAME.test(name) || VIRTUAL_ADDRESS.test(address)) * 4 +
    Number(address !== routed) * 2 +
    Number(!address.startsWith('192.168.'));
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ ...entry, rank: rank(name, entry.address) })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** Connecting a UDP socket sends nothing. The system only chooses its route, here to an address that is kept for examples. */
async function defaultRoute(): Promise<string | null> {
  const socket = createSocket('udp4');
  socket.connect(9, '192.0.2.1');
  const address = await once(socket, 'connect').then(
    () => socket.address().address,
    () => null,
  );
  socket.close();
  return address;
}

export async function networkHosts(host: string | undefined): Promise<string[]> {
  if (isEverywhere(host)) return ranked(networkInterfaces(), await defaultRoute());
  return isLoopback(host) ? [] : [inUrl(host)];
}
