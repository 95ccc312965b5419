// What moves in the pools: sheets that repeat, and slide over one another under the land.
import type { PixelBrush } from '../../../../draw/canvas/pixel-brush.ts';
import { brushSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import type { Sheet } from '../../../../draw/canvas/stamper.ts';
import { type Colour, css } from '../../../../draw/colour.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import type { PlanetId } from '../../rules/planets.ts';
import { chance } from './noise.ts';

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

/** Ice or crust, with a ring around it and a lit top. */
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
  caldera: [
    { sheet: sheetOf('melt', 60, floe(0xe35f22, 0xf58a2e, 0xf9a83c)), drift: { x: -2, y: 1 } },
    { sheet: sheetOf('crust', 34, floe(0xb5321e, 0x4a1a20, 0x6e2420)), drift: { x: 2.5, y: 0.6 } },
  ],
  hollow: [
    { sheet: sheetOf('nebula', 5, nebula), drift: { x: 0.5, y: 0 }, distance: 0.8 },
    { sheet: sheetOf('far stars', 110, farStar), drift: { x: 1, y: 0 }, distance: 0.7 },
    { sheet: sheetOf('near stars', 12, nearStar), drift: { x: 2, y: 0 }, distance: 0.5 },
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
