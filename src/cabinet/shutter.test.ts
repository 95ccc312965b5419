import { expect, test } from 'vitest';
import { Shutter } from './shutter.ts';

function stridesAt(speed: number, hertz: number, isCrowded = false) {
  const shutter = new Shutter(isCrowded);
  return Array.from({ length: 10 * hertz }, () => shutter.pass(1 / hertz, speed)).filter((due) => due > 0);
}

test.for([30, 60, 144])(
  'at %i Hz a fast run shows at most six pictures a second, and keeps time',
  (hertz) => {
    const strides = stridesAt(4, hertz);
    expect(Math.min(...strides)).toBeCloseTo(1 / 6);
    expect(strides.reduce((sum, stride) => sum + stride)).toBeGreaterThan(9.8);
    expect(stridesAt(2, hertz)).toHaveLength(10 * hertz);
  },
);

test('a crowd is smooth only at its own speed', () => {
  expect([1, 2].map((speed) => stridesAt(speed, 60, true).length)).toEqual([600, 60]);
});
