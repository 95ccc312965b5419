import { expect, test } from 'vitest';
import { serverAddress } from '../server-address.ts';
import { keyIn, newKey, recoveryCodeOf } from './keys.ts';

test('a key is long enough for the server, and never the same twice', () => {
  expect(newKey()).toMatch(/^[0-9A-Z]{32}$/);
  expect(newKey()).not.toBe(newKey());
});

test('a recovery code gives its key back, however it is copied out', () => {
  const key = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
  expect(recoveryCodeOf(key)).toBe('0123-4567-89AB-CDEF-GHJK-MNPQ-RSTV-WXYZ');
  expect(keyIn(' ol23 4567 89ab cdef ghjk mnpq rstv wxyz\n')).toBe(key);
  expect([keyIn(key.slice(1)), keyIn(`U${key.slice(1)}`)]).toEqual([undefined, undefined]);
});

test.each([
  ['192.168.1.20:5550', 'http://192.168.1.20:5550/'],
  [' HTTPS://Club.example/arcade ', 'https://club.example/arcade/'],
  ['https://club.example/arcade/index.html?x=1#/contest=cup', 'https://club.example/arcade/'],
])('the server at %j is %s', (typed, address) => {
  expect(serverAddress(typed)).toBe(address);
});

test.each(['ftp://club.example', 'http://', 'http://me:secret@club.example'])('%s is no server', (typed) => {
  expect(() => serverAddress(typed)).toThrow('looks like');
});
