import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BroadPhase, overlaps } from './broad-phase.ts';
import type { Box } from './geometry.ts';

const AREA = { width: 1000, height: 500 };
const LARGEST = { width: 300, height: 200 };

const boxes = fc.record({
  x: fc.integer({ min: -400, max: 1400 }),
  y: fc.integer({ min: -400, max: 900 }),
  width: fc.integer({ min: 1, max: LARGEST.width }),
  height: fc.integer({ min: 1, max: LARGEST.height }),
});

test('boxes that only touch do not overlap', () => {
  const size = { width: 10, height: 4 };
  expect(overlaps({ x: 0, y: 0 }, size, { x: 9, y: 3 }, size)).toBe(true);
  expect(overlaps({ x: 0, y: 0 }, size, { x: 10, y: 0 }, size)).toBe(false);
  expect(overlaps({ x: 0, y: 0 }, size, { x: 0, y: -4 }, size)).toBe(false);
});

test('however often it is refilled, it finds just what trying every item finds, outside its area too', () => {
  const grid = new BroadPhase<Box>(AREA, 90, LARGEST, (box) => box);
  const property = fc.property(fc.array(boxes, { maxLength: 80, size: 'max' }), boxes, (items, box) => {
    grid.fill(items);
    const found = grid.overlapping(box, box).sort((one, other) => items.indexOf(one) - items.indexOf(other));
    expect(found).toEqual(items.filter((item) => overlaps(box, box, item, item)));
  });
  fc.assert(property, { seed: 2024, numRuns: 300 });
});

test('it does not measure what is far away', () => {
  let looks = 0;
  const grid = new BroadPhase<Box>(AREA, 50, { width: 10, height: 10 }, (box) => {
    looks += 1;
    return box;
  });
  grid.fill(Array.from({ length: 100 }, (_, index) => ({ x: index * 10, y: 100, width: 10, height: 10 })));
  expect(grid.overlapping({ x: 520, y: 100 }, { width: 2, height: 2 })).toHaveLength(1);
  expect(looks).toBe(1);
});
