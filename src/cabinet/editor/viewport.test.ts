import { expect, test } from 'vitest';
import { contains } from '../../engine/geometry.ts';
import { Viewport } from './viewport.ts';

const SURFACE = { x: 0, y: 0, width: 350, height: 300 };

function onPhone(side: number) {
  const viewport = new Viewport(1);
  viewport.frame(SURFACE, { width: side, height: side }, 1);
  return viewport;
}

test.each([1, 21, 256])('a grid of side %i is shown whole and centred', (side) => {
  const { area, box } = onPhone(side);
  expect(area).toEqual({ x: 0, y: 0, width: side, height: side });
  expect(Math.abs(2 * box.x + box.width - SURFACE.width)).toBeLessThanOrEqual(1);
});

test('a zoom keeps the cell under the hand, and ends at the whole grid', () => {
  const viewport = onPhone(64);
  const hand = { x: 121, y: 100 };
  const held = viewport.cellAt(hand);
  viewport.zoomBy(6, hand);
  expect([viewport.cellAt(hand), viewport.cell.height]).toEqual([held, 25]);
  viewport.zoomBy(1 / 100, hand);
  expect(viewport.box).toEqual(onPhone(64).box);
});

test('the grid cannot be dragged away, and the view follows a cell', () => {
  const viewport = onPhone(256);
  viewport.zoomBy(20);
  viewport.panBy({ x: 1e6, y: 1e6 });
  expect(viewport.area).toMatchObject({ x: 0, y: 0 });
  expect(contains(SURFACE, viewport.boxOf({ x: 1, y: 1 }))).toBe(true);
  viewport.reveal({ x: 200, y: 255 });
  expect(contains(viewport.area, { x: 200, y: 255 })).toBe(true);
});

test('flat cells grow taller on a phone, and keep their shape where they are tall enough', () => {
  const viewport = new Viewport(2.5);
  const grid = { width: 14, height: 18 };
  viewport.frame(SURFACE, grid, 1);
  expect([viewport.cell, viewport.area]).toEqual([
    { width: 23, height: 15 },
    { x: 0, y: 0, ...grid },
  ]);
  viewport.frame({ width: 728, height: 600 }, grid, 1);
  expect(viewport.cell).toEqual({ width: 50, height: 20 });
});
