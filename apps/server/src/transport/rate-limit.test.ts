import { range } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { Quota } from './rate-limit.ts';

const allowed = (quota, addresses) => addresses.filter((address) => quota.spend(address)).length;

test('the addresses of one IPv6 network share one quota, and its neighbour has its own', () => {
  const quota = new Quota(60, 3600);
  expect(
    allowed(
      quota,
      range(90).map((host) => `2001:db8:1:2::${host + 1}`),
    ),
  ).toBe(60);
  expect(quota.isSpent('2001:db8:1:3::1')).toBe(false);
});

test('a site with many networks does not get a quota for each', () =>
  expect(
    allowed(
      new Quota(2, 3600),
      range(200).map((network) => `2001:db8:1:${network}::1`),
    ),
  ).toBe(32));

test('an IPv4 address is the same however it is written, and no other', () =>
  expect(allowed(new Quota(1, 3600), ['10.0.0.1', '::ffff:10.0.0.1', '::ffff:10.0.0.2'])).toBe(2));
