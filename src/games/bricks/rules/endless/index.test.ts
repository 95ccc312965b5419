import { expect, test } from 'vitest';
import { createRandom } from '../../../../engine/random.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { BRICKS } from '../brick-kinds.ts';
import { DEFAULT_CONFIG } from '../config.ts';
import { countBreakable, kindsIn } from '../layout.ts';
import { POWER_UPS, powerOfCharacter } from '../power-ups.ts';
import { buildWall } from '../wall.ts';
import { createFeed, nextRow, secondsToNextRow, speedOf, waveOf } from './index.ts';

const SEEDS = [1, 2, 3, 4, 5];
const FULL_ROW = 'd'.repeat(14);

function rowsOf(seed: number, count = 200) {
  const feed = createFeed();
  const random = createRandom(seed);
  return Array.from({ length: count }, () => ({
    ...nextRow(feed, random),
    wave: waveOf(feed),
    speed: speedOf(feed),
  }));
}

const sample = SEEDS.flatMap((seed) => rowsOf(seed));
const inWave = (wave: number) => sample.filter((row) => row.wave === wave);

test('a seed always gives the same rows, and another seed gives others', () => {
  expect(rowsOf(1)).toEqual(rowsOf(1));
  expect(rowsOf(1, 20)).not.toEqual(rowsOf(2, 20));
});

test.each(SEEDS)('every row of seed %d is its own mirror image, and all of it can be broken', (seed) => {
  for (const { bricks, bonuses } of rowsOf(seed)) {
    expect([bricks.length, bonuses.length]).toEqual([14, 14]);
    expect([...bricks].reverse().join('')).toBe(bricks);
    expect(countBreakable([bricks])).toBe(bricks.replaceAll('.', '').length);
    expect(
      [...bonuses].filter((bonus, at) => bonus !== '.' && (bricks[at] === '.' || !powerOfCharacter(bonus))),
    ).toEqual([]);
  }
});

test.each(SEEDS)('seed %d never has two empty rows together', (seed) => {
  const filled = rowsOf(seed).map(({ bricks }) => Math.sign(countBreakable([bricks])));
  expect(filled.join('')).not.toContain('00');
});

test('each wave ends with a breather: four bricks, each with a gift', () => {
  const rows = rowsOf(1, 100);
  const breathers = rows.filter((_, index) => rows[index + 1]?.wave !== rows[index + 2]?.wave).slice(0, 5);
  expect(breathers.map(({ wave }) => wave)).toEqual([1, 2, 3, 4, 5]);
  for (const { bonuses } of breathers) expect(bonuses.replaceAll('.', '')).toHaveLength(4);
});

test('later waves take more hits and have a faster ball, up to a limit', () => {
  const hitsARow = (wave: number) => {
    const rows = inWave(wave).map(({ bricks }) => bricks);
    return kindsIn(rows).reduce((sum, kind) => sum + BRICKS[kind].strength, 0) / rows.length;
  };
  expect(hitsARow(5)).toBeGreaterThan(hitsARow(1) * 1.3);
  expect(hitsARow(9)).toBeGreaterThan(hitsARow(5) * 1.3);
  expect([1, 6, 12].map((wave) => inWave(wave)[0]?.speed)).toEqual([1, 1.2, 1.4]);
});

test('bad bonuses come only after the first wave', () => {
  const hasBad = (wave: number) =>
    inWave(wave)
      .flatMap(({ bonuses }) => [...bonuses].map(powerOfCharacter))
      .some((power) => power && POWER_UPS[power].tone === 'bad');
  expect([hasBad(1), hasBad(8)]).toEqual([false, true]);
});

test('the wait for a row shrinks with the clock, and has no floor', () => {
  const wall = buildWall(DEFAULT_CONFIG, [FULL_ROW, FULL_ROW]);
  const waitAfter = (seconds: number) => secondsToNextRow({ ...wall, age: ticksIn(seconds) });
  expect([0, 200, 600, 15_800].map(waitAfter)).toEqual([8, 4, 2, 0.1]);
});

test('rows hurry in when little is left, unless a stray brick is already low', () => {
  const waitWithBrickOn = (row: number) => secondsToNextRow(buildWall(DEFAULT_CONFIG, ['d'], row));
  expect([waitWithBrickOn(12), waitWithBrickOn(13)]).toEqual([0.4, 8]);
});
