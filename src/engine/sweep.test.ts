import fc from 'fast-check';
import { expect, test } from 'vitest';
import { precedes, sweep } from './sweep.ts';

const MOVER = { width: 2, height: 2 };
const BOX = { x: 10, y: 10, width: 4, height: 4 };

test('a face is met when the two first touch, however long the move', () => {
  expect(sweep({ x: 5, y: 12 }, MOVER, { x: 8, y: 0 }, BOX)).toEqual({ time: 0.5, axis: 'x', overlap: 3 });
  expect(sweep({ x: 14, y: 25 }, MOVER, { x: 0, y: -1000 }, BOX)).toEqual({
    time: 0.01,
    axis: 'y',
    overlap: 1,
  });
});

test('an exact corner is met, with no overlap', () => {
  expect(sweep({ x: 7, y: 7 }, MOVER, { x: 4, y: 4 }, BOX)).toMatchObject({ time: 0.5, overlap: 0 });
});

test('a mover that already touches, or is a rounding error inside, meets at once', () => {
  expect(sweep({ x: 9 + 1e-12, y: 12 }, MOVER, { x: 1, y: 0 }, BOX)?.time).toBe(0);
});

test.each([
  ['stops short', { x: 5, y: 12 }, { x: 3, y: 0 }],
  ['passes by', { x: 5, y: 10 }, { x: 8, y: -8 }],
  ['slides along a face', { x: 5, y: 9 }, { x: 20, y: 0 }],
  ['leaves a face', { x: 9, y: 12 }, { x: -1, y: 1 }],
  ['starts inside', { x: 11, y: 12 }, { x: 1, y: 0 }],
  ['stands still', { x: 9, y: 12 }, { x: 0, y: 0 }],
])('a mover that %s meets nothing', (_, centre, motion) => {
  expect(sweep(centre, MOVER, motion, BOX)).toBeUndefined();
});

test('a move is never inside the box before its contact, and touches it then', () => {
  const points = fc.record({ x: fc.integer({ min: -30, max: 30 }), y: fc.integer({ min: -30, max: 30 }) });
  const property = fc.property(points, points, (offset, motion) => {
    const centre = { x: 12 + offset.x / 3, y: 12 + offset.y / 3 };
    const gapAt = (time: number) =>
      Math.max(Math.abs(centre.x + motion.x * time - 12), Math.abs(centre.y + motion.y * time - 12)) - 3;
    fc.pre(gapAt(0) >= 0);
    const contact = sweep(centre, MOVER, motion, BOX);
    const gaps = Array.from({ length: 101 }, (_, step) => gapAt(((contact?.time ?? 1) * step) / 100));
    expect(Math.min(...gaps)).toBeGreaterThan(-1e-6);
    if (contact) expect(gapAt(contact.time)).toBeCloseTo(0);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('the earlier contact precedes, and of two at once the broader', () => {
  const contact = { time: 0.5, axis: 'y', overlap: 1 } as const;
  expect(precedes(contact, undefined)).toBe(true);
  expect(precedes(contact, { ...contact, time: 0.4, overlap: 0 })).toBe(false);
  expect(precedes(contact, { ...contact, overlap: 0.5 })).toBe(true);
  expect(precedes(contact, { ...contact, overlap: 2 })).toBe(false);
});
