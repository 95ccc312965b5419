import { expect, test } from 'vitest';
import { Shake } from './shake.ts';

test('ten blows a second move the field no more than three times a second', () => {
  const shake = new Shake();
  for (let blow = 0; blow < 10; blow++) shake.jolt(20, blow / 10);
  const places = Array.from({ length: 60 }, (_, frame) => {
    const { x } = shake.applyTo({ x: 0, y: 0, scale: 1 }, { seconds: frame / 60, reducedMotion: false });
    shake.advance(1 / 60);
    return x;
  });
  const sides = places.map(Math.sign).filter((side) => side !== 0);
  const crossings = sides.filter((side, index) => index > 0 && side !== sides[index - 1]);
  const kicks = places.filter((x, index) => Math.abs(x - (places[index - 1] ?? 0)) > 8);
  expect(Math.max(...places.map(Math.abs))).toBeGreaterThan(10);
  expect(crossings.length).toBeLessThanOrEqual(6);
  expect(kicks.length).toBeLessThanOrEqual(3);
});
