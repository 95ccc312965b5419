import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { Mural, type Tile } from './mural.ts';
import { record, stubCanvas } from './recorder.fixture.ts';
import { around, ORIGIN } from './sprite.ts';
import { Stamper } from './stamper.ts';

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

const SIZE = { width: 400, height: 100 };
const SPRITE = { key: 'tile', bounds: around(10), paint() {} };
const ROW: Tile[] = [20, 40, 60, 200, 300].map((x) => ({ sprite: SPRITE, x, y: 50 }));

/** Shows tiles, and says which were painted for it and what was copied. */
function hung() {
  const mural = new Mural();
  return (tiles: Tile[], scale = 1) => {
    const stamp = vi.spyOn(Stamper.prototype, 'stamp');
    const calls = record(SIZE.width, SIZE.height, (surface) => {
      const stamper = new Stamper(surface, { x: 7, y: 0, scale });
      mural.update(stamper, SIZE, tiles);
      mural.show(stamper, ORIGIN);
    });
    const painted = [...new Set(stamp.mock.calls.map(([, { x }]) => x))];
    stamp.mockRestore();
    return { painted, copies: calls.filter(([name]) => name === 'drawImage').map((call) => call.slice(2)) };
  };
}

describe('a mural', () => {
  it('paints its tiles once, and copies only what they cover', () => {
    const show = hung();
    expect(show(ROW).painted).toEqual([20, 40, 60, 200, 300]);
    expect(show([...ROW])).toEqual({ painted: [], copies: [[8, 38, 304, 24, 15, 38, 304, 24]] });
  });

  it('paints again only the neighbours of a tile that has gone', () => {
    const show = hung();
    show(ROW);
    expect(show(ROW.toSpliced(1, 1)).painted).toEqual([20, 60]);
    expect(show([]).copies).toEqual([]);
  });

  it('begins again at another scale', () => {
    const show = hung();
    show(ROW);
    expect(show(ROW, 2).painted).toHaveLength(ROW.length);
  });
});
