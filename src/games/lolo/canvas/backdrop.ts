import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Painter } from '../../../draw/canvas/painter.ts';
import { box } from '../../../draw/canvas/shapes.ts';
import { paintBackdrop } from '../../../draw/canvas/sprite.ts';
import { mix } from '../../../draw/colour.ts';
import { INK } from '../../../draw/palette.ts';
import { lookOf, type TypeLook } from '../look.ts';
import { paintMark } from './sprites/mark.ts';
import { paintWallpaper } from './sprites/wallpaper.ts';

const HAZE = 0x191838;

/** Tiles adrift at the edges, clear of the menu. Places are shares of the surface. */
const ADRIFT = [
  { type: 2, x: 0.01, y: 0.46, scale: 1.2, turn: -0.4 },
  { type: 1, x: 0.035, y: 0.96, scale: 1.6, turn: 0.35 },
  { type: 4, x: 0.475, y: 0.95, scale: 0.8, turn: -0.3 },
  { type: 3, x: 0.99, y: 0.8, scale: 1.3, turn: 0.5 },
  { type: 1, x: 0.49, y: 0.035, scale: 0.7, turn: 0.4 },
];

function paintDistantTile(painter: Painter, { colour, shape }: TypeLook): void {
  const hazy = mix(HAZE, colour, 0.15);
  painter.fill(box(-33, -29, 66, 68, 19), mix(hazy, INK, 0.5));
  painter.fill(box(-33, -33, 66, 66, 19), hazy);
  paintMark(painter, shape, { colour: mix(hazy, colour, 0.16), scale: 1.4 });
}

export function drawBackdrop(surface: CanvasSurface): void {
  paintBackdrop(surface, (painter, { width, height }) => {
    paintWallpaper(painter, { width, height }, { x: width * 0.62, y: height * 0.45 });
    for (const { type, x, y, ...pose } of ADRIFT) {
      painter.at({ x: x * width, y: y * height, ...pose }, () => paintDistantTile(painter, lookOf(type)));
    }
  });
}
