import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { record, stubCanvas } from '../../../draw/canvas/recorder.fixture.ts';
import { CLASSIC_PLAN } from '../rules/plans/classic.ts';
import { TILE } from '../rules/plans/plan.ts';
import { nothingSeen } from '../rules/seen.ts';
import { Minimap } from './minimap.ts';
import { Raster } from './school/raster.ts';

beforeAll(stubCanvas);
afterEach(() => vi.restoreAllMocks());
afterAll(() => vi.unstubAllGlobals());

const CAMERA = { x: 0, y: 0, scale: 3 };

function at(column: number, row: number) {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

function watch(columns = 41, rows = 23, exitRow = rows - 2) {
  const lines = Array.from({ length: rows }, (_, row) =>
    (row === exitRow ? 'E#' : '').padStart(columns, '.'),
  );
  const plan = { ...CLASSIC_PLAN, rows: lines };
  const floor = {
    ...{ plan, columns, rows, seen: nothingSeen(columns * rows), seenCount: 0 },
    doors: [{ ...at(3, 0), tile: 3, pieces: 1, isOpen: false }],
    items: (['apple', 'piece'] as const).map((kind, tile) => ({ ...at(tile, 0), tile, kind })),
  };
  const minimap = new Minimap();
  const copies = (student = at(2, 9), width = 1280) =>
    record(width, 626, (surface) => minimap.draw(surface, CAMERA, floor, student))
      .filter(([name]) => name === 'drawImage')
      .map(([, picture, x, , wide]) => ({ picture, x: Number(x), width: Number(wide) }));
  const seeFirstTiles = () => {
    floor.seen[0] = 0b1111;
    floor.seenCount = 4;
  };
  return { floor, copies, seeFirstTiles };
}

it('always marks the exit and the student, and the rest once seen, each in its own way', () => {
  const { floor, copies, seeFirstTiles } = watch();
  const marks = () => new Set(copies().map(({ picture }) => picture)).size - 1;
  expect(marks()).toBe(2);
  seeFirstTiles();
  expect(marks()).toBe(5);
  for (const door of floor.doors) door.isOpen = true;
  expect(marks()).toBe(4);
});

it('paints only the tiles seen, and only when there are more', () => {
  const { copies, seeFirstTiles } = watch();
  const fill = vi.spyOn(Raster.prototype, 'fill');
  copies();
  seeFirstTiles();
  copies();
  copies();
  expect(fill.mock.calls.map(([x]) => x)).toEqual([0, 1, 2, 3]);
});

it('moves aside for the student, and comes back only when the student is well clear', () => {
  const { copies } = watch();
  const isAside = (row: number) => (copies(at(24, row))[0]?.x ?? 0) < 640;
  expect([9, 4, 2, 4, 9].map(isAside)).toEqual([false, false, true, true, false]);
});

it('moves aside for an exit, but not onto the student', () => {
  const { copies } = watch(27, 23, 1);
  const isAside = (column: number, row: number) => (copies(at(column, row))[0]?.x ?? 0) < 640;
  expect([isAside(12, 9), isAside(1, 1)]).toEqual([true, false]);
});

it('shows a part of a huge floor, with a far exit on its edge', () => {
  const [chart, exit] = watch(513, 513).copies();
  if (!chart || !exit) throw new Error('The map is missing');
  expect(chart.width).toBeLessThan(1280 / 5);
  expect(Math.abs(exit.x + exit.width / 2 - chart.x - chart.width)).toBeLessThanOrEqual(1);
});

it('keeps three pixels to a tile on a phone, and shows less of a floor that would take too much room', () => {
  expect(watch().copies(at(2, 9), 390)[0]?.width).toBe(41 * 3);
  expect(watch(65, 41).copies(at(2, 9), 390)[0]?.width).toBeLessThan(390 * 0.37);
});

it('is left out when all of the floor fits the surface', () => {
  expect(watch(26, 13).copies()).toEqual([]);
  expect(watch(27, 13).copies()).not.toEqual([]);
});
