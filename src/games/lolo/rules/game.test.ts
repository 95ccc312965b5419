import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, pick, randomInteger } from '../../../engine/random.ts';
import { validate } from './content.ts';
import { lolo } from './game.ts';
import { MAX_TILE } from './grid.ts';
import { groupAt, playableGroups } from './groups.ts';
import { joinAt } from './input.ts';
import { MODE_IDS, MODES } from './modes.ts';
import { previewJoin } from './preview.ts';
import { follow, Scene, scene } from './scene.fixture.ts';

const RUNS = { seed: 2024, numRuns: 120 };
const STEPS = 12;
const HUGE = 1_000_000_000_000;

const between = (min, max) => fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }));
const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });

function tilesFor(mode, types) {
  const { summit, hasMaxTiles } = MODES[mode].tiles;
  if (summit) return between(1, summit - 1).map((value) => [value, value]);
  const plain = fc.tuple(between(1, types), fc.oneof(between(1, 49), between(1, HUGE)));
  return hasMaxTiles ? fc.oneof(plain, plain, fc.constant(MAX_TILE)) : plain;
}

const contents = fc
  .tuple(fc.constantFrom(...MODE_IDS), between(1, 16), between(1, 16), between(1, 13))
  .filter(([, rows, columns]) => rows * columns > 1)
  .chain(([mode, rows, columns, types]) =>
    fc.record({
      mode: fc.constant(mode),
      size: fc.constant([rows, columns]),
      types: fc.constant(types),
      min_group: fc.oneof(between(2, Math.min(3, rows * columns)), between(2, rows * columns)),
      starting_grid: fc.option(listOf(listOf(tilesFor(mode, types), columns), rows), {
        nil: undefined,
        freq: 2,
      }),
      starting_score: fc.option(between(0, mode === 'make13' ? 12 : HUGE), { nil: undefined }),
      ...(mode === 'objective' && { objectives: listOf(tilesFor(mode, types), 3), limit: between(1, 20) }),
    }),
  );

/** Mostly a legal join, and otherwise anything at all. */
function someInput({ grid, minGroup, stuck }, dice) {
  if (!stuck && randomInteger(dice, 0, 3) > 0)
    return joinAt(pick(dice, playableGroups(grid, minGroup).flat()));
  const [action, row, col] = [3, grid.length, grid[0].length].map((max) => randomInteger(dice, 0, max));
  return { action, row, col };
}

/** Calls `check` after every step of many short games. */
function forEveryStep(check) {
  const property = fc.property(contents, fc.nat(), (content, seed) => {
    const { state } = new Scene({ mode: content.mode, seed, content });
    const dice = createRandom(seed, 1);
    for (let step = 0; step < STEPS && state.outcome === 'unfinished'; step++) {
      const before = JSON.parse(JSON.stringify(state));
      const input = someInput(state, dice);
      const events = [];
      lolo.step(state, [input, input], (event) => events.push(event));
      check({ before, input, events, state });
    }
  });
  fc.assert(property, RUNS);
}

test('valid content is valid again after JSON, and unchanged', () => {
  const property = fc.property(contents, (given) => {
    const content = validate(given);
    expect(validate(JSON.parse(JSON.stringify(content)))).toEqual(content);
  });
  fc.assert(property, RUNS);
});

test('the board stays full, its numbers safe, and `stuck` true to it', () => {
  forEveryStep(({ before, state }) => {
    const { grid, minGroup, players } = state;
    expect(grid.map(({ length }) => length)).toEqual(before.grid.map(({ length }) => length));
    const numbers = [...grid.flat().map(([, value]) => value), ...players.map(({ score }) => score)];
    expect(numbers.every(Number.isSafeInteger)).toBe(true);
    const hasJoin = grid.some((tiles, row) =>
      tiles.some((_, col) => groupAt(grid, row, col).length >= minGroup),
    );
    expect(state.stuck).toBe(!hasJoin);
  });
});

test('the events alone redraw the board, and a refused move changes nothing', () => {
  forEveryStep(({ before, events, state }) => {
    if (events[0].type === 'invalid') expect(JSON.stringify(state)).toBe(JSON.stringify(before));
    else expect(JSON.stringify(follow(before.grid, events))).toBe(JSON.stringify(state.grid));
  });
});

test('a join does what its preview said', () => {
  forEveryStep(({ before, input, events, state }) => {
    if (input.action !== 1) return;
    const {
      isLegal,
      points = 0,
      explodes = false,
      objective = null,
    } = previewJoin(before, input.row, input.col);
    const event = (type) => events.find((each) => each.type === type);
    expect(state.moves - before.moves).toBe(isLegal ? 1 : 0);
    expect(state.players[before.turn].score - before.players[before.turn].score).toBe(points);
    expect(event('explosion') !== undefined).toBe(explodes);
    expect(event('objective-cleared')?.objective ?? null).toBe(objective);
  });
});

test('a whole board of the largest tiles sums exactly', () => {
  const drawing = `${`a${HUGE} `.repeat(16)}\n`.repeat(16);
  expect(scene(drawing, { mode: 'unlimited' }).join(0, 0).score).toBe(256 * HUGE);
});

test('playing leaves the content as it was, for the next game', () => {
  const content = validate({ mode: 'regular', starting_grid: [[MAX_TILE, MAX_TILE, MAX_TILE]] });
  const state = lolo.start({ mode: 'regular', version: 1, seed: 1, options: {}, content });
  lolo.step(state, [joinAt({ row: 0, col: 0 })], () => undefined);
  expect(content.starting_grid).toEqual([[MAX_TILE, MAX_TILE, MAX_TILE]]);
  expect(state.grid).not.toEqual(content.starting_grid);
});
