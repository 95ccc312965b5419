import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { Collage } from './collage.ts';
import { keepRecording, stubCanvas } from './recorder.fixture.ts';
import { around } from './sprite.ts';

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

const CAMERA = { x: 0, y: 0, scale: 1 };
const [RED, BLUE] = ['red', 'blue'].map((key) => ({ key, bounds: around(10), paint() {} }));
const STILL_LIFE = [
  [RED, { x: 20, y: 20 }],
  [BLUE, { x: 100, y: 100 }],
];

function shown() {
  const collage = new Collage(0);
  const recording = keepRecording(200, 200);
  const show = (stamps, camera = CAMERA, record = recording) =>
    record((surface) => {
      for (const [sprite, place] of stamps) collage.stamp(sprite, place);
      collage.show(surface, camera);
    });
  return { show, first: show(STILL_LIFE) };
}

const clipsOf = (calls) => calls.filter(([name]) => name === 'rect');

describe('a collage', () => {
  it('touches nothing while its stamps stay the same', () => {
    expect(shown().show(STILL_LIFE)).toEqual([]);
  });

  it('repaints where a sprite was and where it is, and nowhere else', () => {
    const calls = shown().show([STILL_LIFE[0], [BLUE, { x: 130, y: 100 }]]);
    expect(clipsOf(calls)).toEqual([['rect', 87, 87, 56, 26]]);
  });

  it('stamps again only what the repainting touches', () => {
    const copiesWithBlueAt = (x) =>
      shown()
        .show([STILL_LIFE[0], [BLUE, { x, y: x }]])
        .filter(([name]) => name === 'drawImage').length;
    expect([copiesWithBlueAt(110), copiesWithBlueAt(35)]).toEqual([1, 2]);
  });

  it('repaints where a sprite has gone', () => {
    expect(clipsOf(shown().show([STILL_LIFE[0]]))).toEqual([['rect', 87, 87, 26, 26]]);
  });

  it('paints all of another surface, or through another camera', () => {
    const { show, first } = shown();
    expect(show(STILL_LIFE, { ...CAMERA, x: 2 })).toHaveLength(first.length);
    show(STILL_LIFE);
    expect(show(STILL_LIFE, CAMERA, keepRecording(200, 200))).toEqual(first);
  });
});
