import { SHADOW } from '../../../../draw/canvas/light.ts';
import { box } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { VIOLET } from '../../../../draw/palette.ts';
import type { Box, Size } from '../../../../engine/geometry.ts';
import { CELL, trayOf, wellOf } from '../field.ts';

const HOLLOW = 0x0c0d22;
const SOCKET = 0x14152f;
const REACH = 7;

function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  return box(x, y, width, height, radius);
}

/** The tray without its frame. */
export function wellSprite(board: Size): Sprite {
  const well = wellOf(board);
  return {
    key: `well ${board.width} ${board.height}`,
    bounds: well,
    paint(painter) {
      painter.fill(rounded(well, 24), HOLLOW);
      for (let row = 0; row < board.height; row++) {
        for (let col = 0; col < board.width; col++) {
          painter.fill(box(col * CELL + 8, row * CELL + 10, 60, 60, 16), SOCKET);
        }
      }
    },
  };
}

/** With a `light`, its frame glows in that colour. */
export function traySprite(board: Size, light?: Colour): Sprite {
  const tray = trayOf(board);
  const { x, y, width, height } = tray;
  return {
    key: `tray ${board.width} ${board.height} ${light}`,
    bounds: { x: x - REACH, y: y - REACH, width: width + 2 * REACH, height: height + 2 * REACH },
    paint(painter) {
      const frame = rounded(tray, 30);
      const shades = light === undefined ? [0x443e84, 0x24234e] : [tint(light, 0.35), shade(light, 0.2)];
      if (light === undefined) painter.at({ x: 2, y: 5 }, () => painter.fill(frame, css(SHADOW, 0.5)));
      else for (const reach of [12, 8, 4]) painter.stroke(frame, css(light, 0.11), reach);
      painter.fill(frame, painter.linear(x, y, x + width, y + height, shades));
      painter.rim(frame, 1, 1.5, css(light === undefined ? VIOLET : tint(light, 0.8), 0.55));
      wellSprite(board).paint(painter);
    },
  };
}
