import { expect, test } from 'vitest';
import { CATALOGUE } from '../games/index.ts';
import { dailySeed, dailySetup, dayAt, dayName, dayOfAttempt } from './daily.ts';

const outpost = await CATALOGUE.find(({ id }) => id === 'outpost').rules();
const DAY = dayAt(Date.parse('2030-01-31'));

// Worked out with Python's zlib.crc32. Every streak depends on them.
test.each([
  ['bricks', '2030-01-31', 2_067_330_960],
  ['bricks', '2030-02-01', 1_117_785_021],
  ['last-stand', '2030-01-31', 4_257_960_182],
  ['lolo', '2028-02-29', 221_808_030],
  ['outpost', '1970-01-01', 3_399_548_126],
  ['maze', '2099-12-31', 1_345_330_609],
])('the seed of %s on %s is %i', (game, date, seed) => {
  expect(dailySeed(game, dayAt(Date.parse(date)))).toBe(seed);
});

test('a day turns at midnight UTC, wherever the player is', () => {
  expect(dayName(dayAt(Date.parse('2030-01-31T23:59:59.999Z')))).toBe('2030-01-31');
  expect(dayName(dayAt(Date.parse('2030-01-31T16:00:00-08:00')))).toBe('2030-02-01');
});

test.each([
  ['2030-01-30T23:59:59Z', undefined],
  ['2030-01-31T00:00:00Z', DAY],
  ['2030-02-01T23:59:59Z', DAY],
  ['2030-02-02T00:00:00Z', undefined],
])('at %s, the run of 31 January is the challenge of day %s', (instant, day) => {
  expect(dayOfAttempt(outpost, dailySetup(outpost, DAY), Date.parse(instant))).toBe(day);
});

test.each([{ seed: 1 }, { mode: 'other' }, { options: { planet: 2 } }, { content: {} }])(
  'a run with %j is no daily',
  (change) => {
    const attempt = { ...dailySetup(outpost, DAY), ...change };
    expect(dayOfAttempt(outpost, attempt, Date.parse('2030-01-31'))).toBeUndefined();
  },
);
