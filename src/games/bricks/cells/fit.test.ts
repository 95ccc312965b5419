import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitBoard } from './fit.ts';

const CLASSIC = { width: 72, height: 24, brickLength: 5, paddleRow: 22 };
const LARGE = { width: 103, height: 32, brickLength: 5, paddleRow: 28 };

const boards = fc
  .record({
    width: fc.integer({ min: 30, max: 140 }),
    height: fc.integer({ min: 16, max: 46 }),
    brickLength: fc.integer({ min: 2, max: 16 }),
    padding: fc.integer({ min: 1, max: 6 }),
  })
  .map((board) => ({ ...board, paddleRow: board.height - board.padding }));
const surfaces = fc.record({
  width: fc.integer({ min: 72, max: 300 }),
  height: fc.integer({ min: 23, max: 90 }),
});

test('the default board lies cell for cell on an 80x24 terminal, under the status bar', () => {
  const projection = fitBoard(CLASSIC, { width: 72, height: 23 });
  expect(projection.cellOf({ x: 30.5, y: 22.5 })).toEqual({ x: 30, y: 21 });
  expect(projection.locate({ x: 30, y: 21 })).toEqual({ x: 30.5, y: 22.5 });
});

test('a large board is drawn in half rows, and a large terminal is used', () => {
  const brick = { x: 10, y: 2, width: 5, height: 1 };
  expect(fitBoard(LARGE, { width: 72, height: 23 }).dotsOf(brick)).toMatchObject({ width: 3, height: 1 });
  expect(fitBoard(CLASSIC, { width: 152, height: 47 }).dotsOf(brick)).toMatchObject({ width: 10, height: 4 });
});

test('all bricks are alike, every row has dots of its own, and the paddle is on the surface', () => {
  const property = fc.property(boards, surfaces, (board, surface) => {
    const projection = fitBoard(board, surface);
    const brickAt = (column: number, y: number) =>
      projection.dotsOf({ x: 1 + column * board.brickLength, y, width: board.brickLength, height: 1 });
    const { x, y, width, height } = brickAt(0, 1);
    expect(y).toBeGreaterThanOrEqual(0);
    for (let step = 1; step < board.paddleRow; step++) {
      expect(brickAt(step, 1 + step)).toEqual({ x: x + step * width, y: y + step * height, width, height });
    }
    const farCorner = projection.cellOf({ x: board.width - 0.5, y: board.paddleRow + 0.5 });
    expect(farCorner.x).toBeLessThan(surface.width);
    expect(farCorner.y).toBeLessThan(surface.height);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('rows of bricks are whole cells wherever the air can make up for it', () => {
  const brick = { x: 10, y: 2, width: 5, height: 1 };
  const large = fitBoard(LARGE, { width: 72, height: 23 }, { top: 2, count: 13 });
  expect(large.dotsOf(brick)).toMatchObject({ y: 2, height: 2 });
  expect(large.cellOf({ x: 0, y: LARGE.paddleRow }).y).toBe(21);
  const classic = fitBoard(CLASSIC, { width: 112, height: 39 }, { top: 2, count: 8 });
  expect(classic.dotsOf(brick)).toMatchObject({ y: 4, height: 4 });
});

test('a deep grid is drawn evenly where whole cells would leave its air too tall for its bricks', () => {
  const projection = fitBoard(CLASSIC, { width: 112, height: 35 }, { top: 1, count: 18 });
  expect([5, 20].map((row) => projection.y(row + 1) - projection.y(row))).toEqual([3, 3]);
});

test('around any rows of bricks, bricks are alike, rows keep their order, and the pointer finds them', () => {
  const bands = fc.record({ top: fc.integer({ min: 1, max: 30 }), count: fc.integer({ min: 1, max: 18 }) });
  const property = fc.property(boards, surfaces, bands, (board, surface, bricks) => {
    fc.pre(bricks.top + bricks.count <= board.paddleRow);
    const projection = fitBoard(board, surface, bricks);
    for (let row = 1; row <= board.paddleRow; row++) {
      const dots = projection.y(row + 1) - projection.y(row);
      expect(dots).toBeGreaterThan(0);
      if (row >= bricks.top && row < bricks.top + bricks.count) expect(dots).toBe(projection.scale.down);
    }
    const cell = projection.cellOf({ x: 1, y: board.paddleRow - 1 });
    expect(projection.cellOf(projection.locate(cell))).toEqual(cell);
    expect(projection.y(1)).toBeGreaterThanOrEqual(0);
    expect(projection.cellOf({ x: 1, y: board.paddleRow }).y).toBeLessThan(surface.height);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
