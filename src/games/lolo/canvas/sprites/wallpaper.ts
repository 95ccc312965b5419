import { glow } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { mix } from '../../../../draw/colour.ts';
import { INK, VIOLET } from '../../../../draw/palette.ts';
import type { Point, Size } from '../../../../engine/geometry.ts';
import { createRandom, randomBetween } from '../../../../engine/random.ts';
import { lookOf } from '../../look.ts';
import { paintMark } from './mark.ts';

const PITCH = { x: 92, y: 88 };
const TYPES = 4;
const LAMP = 0x6a48e0;

/** Faint shapes on ink, with a violet light at a point. */
export function paintWallpaper(painter: Painter, { width, height }: Size, light: Point): void {
  const random = createRandom(1);
  painter.fill(box(0, 0, width, height), INK);
  for (let row = 0; row * PITCH.y < height; row++) {
    for (let col = 0; col * PITCH.x < width; col++) {
      paintMark(painter, lookOf(((col + row * 3) % TYPES) + 1).shape, {
        colour: mix(INK, VIOLET, 0.05),
        x: (col + (row % 2) / 2) * PITCH.x,
        y: row * PITCH.y + 10,
        scale: randomBetween(random, 0.8, 1.4),
        turn: randomBetween(random, -0.5, 0.5),
      });
    }
  }
  glow(painter, light, Math.hypot(width, height) * 0.55, LAMP, 0.42);
}

/** Lit from its middle. */
export function wallpaperSprite({ width, height }: Size): Sprite {
  return {
    key: `wallpaper ${width} ${height}`,
    bounds: { x: 0, y: 0, width, height },
    paint: (painter) => paintWallpaper(painter, { width, height }, { x: width / 2, y: height / 2 }),
  };
}
