import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readClosingTime } from './closing-time.ts';

/** 21:00 on 9 January in New York. */
const NOW = new Date('2030-01-10T02:00:00Z');

beforeEach(() => vi.stubEnv('TZ', 'America/New_York'));
afterEach(() => vi.unstubAllEnvs());

test.each([
  ['90s', '2030-01-10T02:01:30Z'],
  ['45m', '2030-01-10T02:45Z'],
  ['1h30m', '2030-01-10T03:30Z'],
  ['7d', '2030-01-17T02:00Z'],
  ['22:15', '2030-01-10T03:15Z'],
  ['2030-01-31 15:30', '2030-01-31T20:30Z'],
  ['2030-07-31T15:30:20', '2030-07-31T19:30:20Z'],
  ['2030-03-10 03:00', '2030-03-10T07:00Z'],
  ['2030-01-31T15:30:00.250Z', '2030-01-31T15:30:00.250Z'],
  ['2030-01-31T15:30+05:30', '2030-01-31T10:00Z'],
  ['2030-01-31 15:30 -0330', '2030-01-31T19:00Z'],
])('%s is %s', (text, instant) => {
  expect(readClosingTime(text, NOW)).toEqual(new Date(instant));
});

test.each([
  ['03/04/2030 12:00', /is not a span/],
  ['45', /is not a span/],
  ['2M', /is not a span/],
  ['9:30', /is not a span/],
  ['22:15Z', /is not a span/],
  ['2030-01-31T15:30+25:00', /is not a span/],
  ['2030-01-31', /needs a time of day/],
  ['2030-02-30 12:00', /not a real date/],
  ['2030-01-31 24:00', /not a real date/],
  ['2030-03-10 02:30', /is skipped here/],
  ['2030-11-03 01:30', /comes twice.*05:30.*06:30/],
  ['09:30', /has passed: it is 2030-01-09 21:00 here/],
  ['0m', /has passed/],
  ['99999999999999999999d', /more than 10 years/],
])('%s is refused', (text, reason) => {
  expect(() => readClosingTime(text, NOW)).toThrow(reason);
});
