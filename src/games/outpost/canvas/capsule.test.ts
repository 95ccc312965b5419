import { describe, expect, it } from 'vitest';
import { PixelBrush } from '../../../draw/canvas/pixel-brush.ts';
import { record } from '../../../draw/canvas/recorder.fixture.ts';
import { clamp } from '../../../engine/geometry.ts';
import { headingAt } from '../../../engine/heading.ts';
import { paintCapsule } from './capsule.ts';

const REACH = 40;

describe('the mark of a warning', () => {
  it.each([
    [0, 0],
    [0, 30],
    [0.25, 30],
    [0.1, 30],
    [0.62, 30],
  ])('covers just the pixels of its shape, at %f of a turn and a length of %i', (turns, length) => {
    const capsule = { heading: headingAt(turns), length, radius: 7 };
    const runs = record(1, 1, ({ context }) => paintCapsule(new PixelBrush(context), capsule, 'red'))
      .filter(([name]) => name === 'fillRect')
      .map((call) => call.slice(1).map(Number));
    const wrong = [];
    for (let y = -REACH; y < REACH; y++) {
      for (let x = -REACH; x < REACH; x++) {
        const { heading, radius } = capsule;
        const along = clamp((x + 0.5) * heading.x + (y + 0.5) * heading.y, 0, length);
        const isInside = Math.hypot(x + 0.5 - heading.x * along, y + 0.5 - heading.y * along) < radius;
        const isPainted = runs.some(
          ([left = 0, row, width = 0]) => row === y && x >= left && x < left + width,
        );
        if (isInside !== isPainted) wrong.push([x, y]);
      }
    }
    expect(wrong).toEqual([]);
  });
});
