import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { record, stubCanvas } from './recorder.fixture.ts';
import { around, ORIGIN } from './sprite.ts';
import { SpriteCache } from './sprite-cache.ts';
import { Stamper } from './stamper.ts';

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

const square = (key: string) => ({ key, bounds: around(5), paint: vi.fn() });

describe('sprites', () => {
  it('are painted once for each scale', () => {
    const sprite = square('a');
    let stamper: Stamper | undefined;
    const paintings = [1, 1, 2, 2].map((scale) => {
      record(100, 100, (surface) => {
        stamper = new Stamper(surface, { ...ORIGIN, scale }, stamper);
        stamper.stamp(sprite, ORIGIN);
      });
      return sprite.paint.mock.calls.length;
    });
    expect(paintings).toEqual([1, 1, 2, 2]);
  });

  it('land on whole pixels, at the size they were painted', () => {
    const calls = record(100, 100, (surface) => {
      new Stamper(surface, { x: 3, y: 0, scale: 1.5 }).stamp(square('a'), { x: 10.3, y: 20.1 });
    });
    expect(calls).toEqual([['drawImage', expect.any(String), 10, 22, 16, 16]]);
  });

  it.each([
    [{ x: -6, y: 50 }, 0],
    [{ x: -4, y: 50 }, 1],
    [{ x: 106, y: 50 }, 0],
    [{ x: 50, y: -6 }, 0],
    [{ x: 50, y: 104 }, 1],
    [{ x: 50, y: 106 }, 0],
  ])('are painted only where they show: at %j, %i times', (place, times) => {
    const sprite = square('a');
    record(100, 100, (surface) => new Stamper(surface, { ...ORIGIN, scale: 1 }).stamp(sprite, place));
    expect(sprite.paint).toHaveBeenCalledTimes(times);
  });

  it('may be enlarged or leant into sight', () => {
    const calls = record(100, 100, (surface) => {
      const stamper = new Stamper(surface, { ...ORIGIN, scale: 1 });
      stamper.stamp(square('a'), { x: -6, y: 50 }, { size: 2 });
      stamper.leaning(ORIGIN, Math.PI, () => stamper.stamp(square('a'), { x: -50, y: -50 }));
    });
    expect(calls.filter(([name]) => name === 'drawImage')).toHaveLength(2);
  });

  it('make room by dropping the one longest unused', () => {
    const cache = new SpriteCache(1, 200);
    const [a, b, c] = [square('a'), square('b'), square('c')];
    for (const sprite of [a, b, a, c, a, b]) cache.bitmapOf(sprite);
    expect([a, b, c].map((sprite) => sprite.paint.mock.calls.length)).toEqual([1, 2, 1]);
  });
});
