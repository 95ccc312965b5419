import { expect, test } from 'vitest';
import { createRandom, pick, randomInteger } from '../../../engine/random.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { ballSpeed } from './ball.ts';
import { CELL_ASPECT } from './board.ts';
import { DEFAULT_CONFIG as config } from './config.ts';
import { validate } from './content.ts';
import { bricks } from './game.ts';
import { faultsIn } from './invariants.fixture.ts';
import { MAX_SET_LEVELS, SET_BONUS_CHARACTERS, SET_BRICK_CHARACTERS } from './set.ts';
import { setLevel, setScene } from './stage.fixture.ts';

const LEVEL = setLevel('d');
const set = { name: 'Tests', levels: [LEVEL] };
const withLevel = (change: object) => ({ config, set: { ...set, levels: [{ ...LEVEL, ...change }] } });

test.each([
  ["a brick of Classic's", withLevel(setLevel('d1')), /level 1, bricks, row 1: expected 14 of/],
  ['a bonus that LBreakout lacks', withLevel(setLevel('d', 'M')), /level 1, bonuses, row 1/],
  ['a short row', withLevel({ layout: ['d'] }), /level 1, bricks, row 1/],
  ['a nineteenth row', withLevel(setLevel('d '.repeat(19))), /a list of 0 to 18/],
  ['a long name', withLevel({ name: 'n'.repeat(61) }), /level 1, name: expected text of at most 60/],
  ['an escape code', withLevel({ author: '\u001b[2J' }), /level 1, author: expected plain text/],
  ['nothing to break', withLevel(setLevel('E#@')), /set: expected a brick that can be broken/],
  [
    'too many levels',
    { config, set: { ...set, levels: Array(MAX_SET_LEVELS + 1).fill(LEVEL) } },
    /1 to 3000/,
  ],
  ['layouts beside it', { config, set, levels: [['1']] }, /cannot be played with brick layouts/],
  [
    'too wide a paddle',
    { config: { ...config, large_paddle_size: 71 }, set },
    /large_paddle_size: .* 1 to 70/,
  ],
])('a set with %s is refused, by name', (_, content, message) => {
  expect(() => validate(content)).toThrow(message);
});

test.each([
  ['classic', { config, set }, /set is played in the campaign mode, not in classic/],
  ['endless', { config, set }, /set is played in the campaign mode, not in endless/],
  ['campaign', { config, levels: [['1']] }, /layouts are played in the classic mode/],
  ['endless', { config, arena: ['4'] }, /layouts are played in the classic mode/],
  ['campaign', { config: { ...config, width: 64 } }, /width: .* from 72 to 240 to fit the campaign mode/],
  ['endless', { config: { ...config, height: 20 } }, /height: .* from 24 to 100 to fit the endless mode/],
])('%s refuses what it cannot play', (mode, content, message) => {
  expect(() => resolveSetup(bricks, { mode, content, seed: 1 })).toThrow(message);
});

test.each(bricks.modes)('a config applies to $id', ({ id }) => {
  const start = (changes: object) =>
    bricks.start(resolveSetup(bricks, { mode: id, content: { config: { ...config, ...changes } }, seed: 1 }));
  const state = start({ width: 103, height: 32, max_lives: 2, drop_interval: 60 });
  expect([state.paddle.y, state.lives, faultsIn(state)]).toEqual([30, 2, []]);
  expect(state.descentTotal / 60).toBeCloseTo(start({}).descentTotal / 30, 1);
});

test("a set is served at LBreakout's pace, in rows a second", () => {
  const { state } = setScene([LEVEL]);
  expect((ballSpeed(state) * TICKS_PER_SECOND) / CELL_ASPECT).toBeCloseTo(11.9);
});

test('whatever the bricks and bonuses, no ball is ever inside anything', () => {
  const random = createRandom(11);
  const gridOf = (characters: string) => {
    const cells = [...characters, ...'.'.repeat(randomInteger(random, 5, 60))];
    return Array.from({ length: 18 }, () => Array.from({ length: 14 }, () => pick(random, cells)).join(''));
  };
  for (let seed = 0; seed < 5; seed++) {
    const level = {
      ...LEVEL,
      layout: gridOf(`${SET_BRICK_CHARACTERS}!!!!`),
      bonuses: gridOf(SET_BONUS_CHARACTERS),
    };
    const game = setScene([level], { seed, config: { max_lives: 99, ball_speed: 34 + 30 * seed } });
    const faults: string[] = [];
    for (let tick = 0; tick < 700 && !game.state.ending; tick++) {
      game.tick({
        aim: 1,
        x: Math.round((game.state.balls[0]?.x ?? 0) * 4) + (tick % 7),
        launch: 1,
        fire: 1,
      });
      faults.push(...faultsIn(game.state));
    }
    expect(faults).toEqual([]);
    expect(game.all('brick-break').length).toBeGreaterThan(5);
  }
});
