import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../engine/refusal.ts';
import { CLASSIC_KINDS } from './brick-kinds.ts';
import { DEFAULT_CONFIG } from './config.ts';
import { classicLevelsOf, validate } from './content.ts';
import { BOSS_LEVEL, CLASSIC_LEVELS } from './levels.ts';
import { scene } from './scene.fixture.ts';
import { bricksOf } from './wall.ts';

const config = DEFAULT_CONFIG;
const changed = (keys: object) => ({ config: { ...config, ...keys } });

describe('the levels of a run', () => {
  test('with only a config, they are the built-in ones, which use all six bricks', () => {
    const levels = classicLevelsOf(validate({ config }));
    const rules = { descentSeconds: 30, drops: { chance: 0.5, powers: [...'ESMFTGL'] } };
    expect(levels).toEqual([...CLASSIC_LEVELS.map((level) => ({ ...level, ...rules })), BOSS_LEVEL]);
    for (const kind of CLASSIC_KINDS)
      expect(levels.flatMap((level) => level.layout).join('')).toContain(kind);
  });

  test("a player's layouts take their place, and the boss follows", () => {
    const levels = classicLevelsOf(validate({ config, levels: [['1'], ['2'], ['3']], arena: ['4'] }));
    expect(levels.map((level) => level.layout)).toEqual([['1'], ['2'], ['3'], ['4']]);
  });

  test('on a board too small for the built-in arena, the boss is fought in an empty one', () => {
    const content = validate({ ...changed({ width: 40 }), levels: [['111']] });
    expect(classicLevelsOf(content).at(-1)?.layout).toEqual([]);
  });

  test('a layout is centred sideways, with its top on row 2', () => {
    const { wall } = scene('1...........1', { width: 103 }).state;
    expect(bricksOf(wall)).toMatchObject([
      { x: 19, y: 2, width: 5 },
      { x: 79, y: 2, width: 5 },
    ]);
  });

  test('the largest layout fits the default board', () => {
    const levels = [Array(18).fill('1'.repeat(14))];
    expect(validate({ config, levels })).toEqual({ config, levels });
  });
});

test.each([
  ['a list', [], /content: expected an object/],
  ['an unknown part', { config, music: 1 }, /only config, levels, names, arena, set/],
  ['a missing key', changed({ max_lives: undefined }), /max_lives: expected a whole number from 1 to 99/],
  ['odds above 1', changed({ powerup_prob: 50 }), /powerup_prob: expected a number from 0 to 1, found 50/],
  ['half a column', changed({ width: 72.5 }), /width: expected a whole number/],
  ['a narrow board', changed({ width: 50 }), /width: expected a whole number from 62 to 240 to fit level 1/],
  [
    'a low board',
    { ...changed({ height: 20 }), arena: Array(18).fill('4') },
    /height: .* from 24 .* the arena/,
  ],
  [
    'a paddle wider than the board',
    changed({ large_paddle_size: 71 }),
    /width: .* from 73 .*large_paddle_size/,
  ],
  ['a UFO on the paddle', changed({ ufo_padding: 18 }), /height: .* from 27 .*ufo_padding of 18/],
  ['no levels', { config, levels: [] }, /levels: expected a list of 1 to 200/],
  [
    'a level with nothing to break',
    { config, levels: [['44']] },
    /level 1: expected a brick that can be broken/,
  ],
  ['an unknown brick', { config, levels: [['1', '7']] }, /level 1, row 2: expected only \. 1 2 3 4 5 6/],
  ['ragged rows', { config, arena: ['44', '4'] }, /arena, row 2: expected a length of 2/],
  ['a row too long', { config, levels: [['1'.repeat(15)]] }, /at most 14/],
])('%s is refused, by name', (_, content, message) => {
  expect(() => validate(content)).toThrow(Refusal);
  expect(() => validate(content)).toThrow(message);
});
