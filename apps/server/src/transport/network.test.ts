import { expect, test } from 'vitest';
import { networkHosts, ranked } from './network.ts';

const machine = (addresses) =>
  Object.fromEntries(Object.entries(addresses).map(([name, address]) => [name, [{ address, family: 'IPv4' }]]));

test.each([
  ['Ethernet 2', '192.168.56.1'],
  ['VMware Network Adapter VMnet8', '192.168.80.1'],
  ['bridge100', '192.168.64.1'],
  ['Ethernet 3', '100.101.102.103'],
  ['Some other adapter', '192.168.7.1'],
])('the Wi-Fi comes before %s, at %s', (name, address) =>
  expect(ranked(machine({ [name]: address, 'Wi-Fi': '10.0.0.7' }), '10.0.0.7')).toEqual(['10.0.0.7', address]),
);

test('it does so too when a VPN has the default route, or there is none', () => {
  const both = machine({ utun4: '100.70.0.1', en0: '10.0.0.7' });
  expect(['100.70.0.1', null].map((routed) => ranked(both, routed)[0])).toEqual(['10.0.0.7', '10.0.0.7']);
});

test('a server that listens on one address offers no other', async () => {
  expect([await networkHosts('127.0.0.1'), await networkHosts('10.1.2.3')]).toEqual([[], ['10.1.2.3']]);
});
