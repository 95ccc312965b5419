import { expect, test } from 'vitest';
import { addressOf, networkAddresses } from './addresses.ts';

test('an address is one that a browser can open', () => {
  expect(addressOf('0.0.0.0', 5550)).toBe('http://127.0.0.1:5550/');
  expect(addressOf('::1', 5550)).toBe('http://[::1]:5550/');
});

test('other devices are offered the real network first, and never the loopback', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    docker0: [{ address: '198.51.100.1', family: 'IPv4', internal: false }],
    wlan0: [
      { address: '2001:db8::1', family: 'IPv6', internal: false },
      { address: '192.0.2.7', family: 'IPv4', internal: false },
    ],
  };
  expect(networkAddresses(interfaces, 80)).toEqual(['http://192.0.2.7:80/', 'http://198.51.100.1:80/']);
});
