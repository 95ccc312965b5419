// What moves in the pools: sheets that repeat, and slide over one another under the land.

import { cellsIn } from '../../../../draw/canvas/areas.ts';
import type { PixelBrush } from '../../../../draw/canvas/pixel-brush.ts';
import { brushSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import type { Sheet } from '../../../../draw/canvas/stamper.ts';
import { type Colour, css } from '../../../../draw/colour.ts';
import { chance } from '../../../../draw/noise.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import type { PlanetId } from '../../rules/planets.ts';

/** A sheet repeats after so many pixels. */
const PERIOD = 128;
const REPEATS = [-PERIOD, 0, PERIOD];

interface Current {
  readonly sheet: Sprite;
  /** In pixels a second. */
  readonly drift: Point;
  /** How much of the camera's movement it shares. Whatever is far below shares most. */
  readonly distance?: number;
}

/** `size` is a chance, from 0 up to 1. */
type Fleck = (brush: PixelBrush, x: number, y: number, size: number) => void;

function sheetOf(name: string, count: number, fleck: Fleck): Sprite {
  return brushSprite(`liquid ${name}`, { x: 0, y: 0, width: PERIOD, height: PERIOD }, (brush) => {
    for (let index = 0; index < count; index++) {
      const x = Math.floor(chance(index, count, 1) * PERIOD);
      const y = Math.floor(chance(index, count, 2) * PERIOD);
      // What crosses one edge comes in at the other.
      for (const right of REPEATS) {
        for (const down of REPEATS) fleck(brush, x + right, y + down, chance(index, count, 3));
      }
    }
  });
}

function ripple(colour: Colour): Fleck {
  return (brush, x, y, size) => {
    brush.rect(x, y, 3 + Math.floor(size * 6), 1, colour);
    if (size > 0.6) brush.rect(x - 2, y + 1, 3, 1, colour);
  };
}

/** A raft of ice, with a ripple around it and a lit top. */
function floe(ring: Colour, side: Colour, top: Colour): Fleck {
  return (brush, x, y, size) => {
    const radius = 2 + Math.round(size * size * 7);
    const lobes = (grown: number, down: number, colour: Colour): void => {
      brush.oval(x, y + down, radius + grown, radius / 2 + grown, colour);
      brush.oval(x + (radius >> 1), y + down + 2, radius * 0.7 + grown, radius / 3 + grown, colour);
    };
    lobes(2, 1, ring);
    lobes(0, 1, side);
    lobes(0, 0, top);
  };
}

/** Lava cools in plates of about this size, which divides the period. */
const PLATE = { width: 16, height: 8 };

/** The hot seams between plates: wherever the two nearest middles are about equally near. */
const VEINS = brushSprite('liquid veins', { x: 0, y: 0, width: PERIOD, height: PERIOD }, (brush) => {
  const { width, height } = PLATE;
  for (const plate of cellsIn({ x: 0, y: 0, width: PERIOD / width, height: PERIOD / height }, 1)) {
    const middles = cellsIn({ x: plate.x - 1, y: plate.y - 1, width: 3, height: 3 }, 1).map(({ x, y }) => {
      const offset = (salt: number): number =>
        chance((x * width) & (PERIOD - 1), (y * height) & (PERIOD - 1), salt);
      return { x: x + offset(1), y: y + offset(2) };
    });
    for (const { x, y } of cellsIn({ x: plate.x * width, y: plate.y * height, ...PLATE }, 1)) {
      const gap = leadOfNearest(middles, x / width, y / height);
      if (gap < 0.2) brush.dot(x, y, gap < 0.08 ? 0xf9a83c : 0xe35f22);
    }
  }
});

/** How much nearer the nearest of some points is than the next. */
function leadOfNearest(points: readonly Point[], x: number, y: number): number {
  let nearest = Infinity;
  let next = Infinity;
  for (const point of points) {
    const distance = Math.sqrt((point.x - x) ** 2 + (point.y - y) ** 2);
    next = Math.min(next, Math.max(nearest, distance));
    nearest = Math.min(nearest, distance);
  }
  return next - nearest;
}

const nebula: Fleck = (brush, x, y, size) =>
  brush.pool(x, y, 18 + size * 22, size > 0.5 ? 0x7f4bd6 : 0x2f6fd0, 0.05);
const farStar: Fleck = (brush, x, y, size) => brush.dot(x, y, css(0xb9c4ff, 0.25 + size * 0.6));
const nearStar: Fleck = (brush, x, y, size) =>
  brush.sparkle(x, y, size > 0.5 ? 0xc9f7ff : 0xffd9f2, size > 0.8 ? 2 : 1);

const CURRENTS: Readonly<Record<PlanetId, readonly Current[]>> = {
  mire: [
    { sheet: sheetOf('swell', 70, ripple(0x256b92)), drift: { x: -3, y: 0 } },
    { sheet: sheetOf('ripples', 36, ripple(0x4aa3bd)), drift: { x: 4, y: 0 } },
  ],
  glacier: [
    { sheet: sheetOf('cold swell', 64, ripple(0x2c5f94)), drift: { x: -3, y: 0 } },
    { sheet: sheetOf('floes', 13, floe(0x27558a, 0x5a94c6, 0xbcd6ee)), drift: { x: 2, y: 0.5 } },
  ],
  caldera: [{ sheet: VEINS, drift: { x: 0.8, y: 3 } }],
  hollow: [
    { sheet: sheetOf('nebula', 5, nebula), drift: { x: 0.5, y: 0 }, distance: 0.8 },
    { sheet: sheetOf('far stars', 110, farStar), drift: { x: 1, y: 0 }, distance: 0.7 },
    { sheet: sheetOf('near stars', 7, nearStar), drift: { x: 2, y: 0 }, distance: 0.5 },
  ],
};

export function drawCurrents(onto: Sheet, planet: PlanetId, area: Box, seconds: number): void {
  for (const { sheet, drift, distance = 0 } of CURRENTS[planet]) {
    const first = (edge: number, speed: number): number => {
      const origin = Math.round(edge * distance + speed * seconds);
      return origin + Math.floor((edge - origin) / PERIOD) * PERIOD;
    };
    for (let y = first(area.y, drift.y); y < area.y + area.height; y += PERIOD) {
      for (let x = first(area.x, drift.x); x < area.x + area.width; x += PERIOD) onto.stamp(sheet, { x, y });
    }
  }
}
