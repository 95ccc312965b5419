import { expect, test } from 'vitest';
import { fileInLink, isLinkToRun, LONGEST_LINK, linkToRun } from './link.ts';

const PAGE = 'https://example.org/run=arcade/';
const EVERY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte);

test.each([256, 255, 254])('%i bytes go through a link in characters that need no escaping', (length) => {
  const file = EVERY_BYTE.subarray(0, length);
  const link = linkToRun(PAGE, file);
  expect(link).toMatch(/^https:\/\/example.org\/run=arcade\/#\/run=[\w-]+$/);
  expect(isLinkToRun(link)).toBe(true);
  expect(fileInLink(link)).toEqual(file);
  expect(fileInLink(`${link}.`)).toEqual(file);
  expect(fileInLink(`${link}/settings`)).toEqual(file);
});

test('a file that would make too long a link makes none', () => {
  expect(linkToRun(PAGE, new Uint8Array(LONGEST_LINK * 0.7))).toBeDefined();
  expect(linkToRun(PAGE, new Uint8Array(LONGEST_LINK * 0.75))).toBeUndefined();
});

test('a link with other characters is damaged, and an oversized one names the limit', () => {
  expect(() => fileInLink('#/run=a*b')).toThrow('cut off or has been altered');
  expect(() => fileInLink(`#/run=${'A'.repeat(6_000_000)}`)).toThrow('at most 4 MB');
});
