import { expect, test } from 'vitest';
import { clientAddress, networkOf } from './client-address.ts';

test.each([
  [0, '192.0.2.1', '127.0.0.1'],
  [1, undefined, '127.0.0.1'],
  [1, '198.51.100.9, 192.0.2.1', '192.0.2.1'],
  [2, '198.51.100.9, 192.0.2.1, 203.0.113.5', '192.0.2.1'],
  [2, '192.0.2.1', '127.0.0.1'],
  [1, '192.0.2.1:4711', '192.0.2.1'],
  [1, '[2001:db8::1]:4711', '2001:db8::1'],
  [1, 'fe80::1%anything', 'fe80::1'],
  [1, '192.0.2.1 GET /forged', '127.0.0.1'],
])('behind %i proxies, %s is %s', (proxies, forwardedFor, address) => {
  expect(clientAddress('::ffff:127.0.0.1', forwardedFor, proxies)).toBe(address);
});

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['2001:DB8:0:0001:a:b:c:d', '2001:db8:0:1::/64'],
  ['2001:db8::1:0:0:0:1', '2001:db8:0:1::/64'],
  ['2001:db8::192.0.2.1', '2001:db8:0:0::/64'],
  ['::', '0:0:0:0::/64'],
])('%s shares the allowance of %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});
