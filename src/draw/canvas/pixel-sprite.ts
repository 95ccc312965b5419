// Pixel art as sprites. One unit is one pixel of the art, so it is crisp under any whole-number scale.
import type { Box, Point, Size } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import { CLEAR, type Grid, type Paints } from '../letter-grid.ts';
import type { Camera } from './camera.ts';
import { Painter } from './painter.ts';
import { PixelBrush } from './pixel-brush.ts';
import { PIXEL } from './pixel-palette.ts';
import type { Sprite, Surface } from './sprite.ts';

export interface PixelStyle {
  /** Colours for letters, over those of the palette. */
  readonly paints?: Paints;
  /** The line of one pixel around the picture. By default it is nearly black. */
  readonly outline?: Colour | 'none';
  /** Where the origin lies. By default, under the middle of the feet. */
  readonly anchor?: 'feet' | 'middle' | 'corner';
}

/** Making one is slow: keep it, and do not make it anew for each frame. */
export function pixelSprite(picture: Grid, style: PixelStyle = {}): Sprite {
  const { outline = PIXEL.k, anchor = 'feet' } = style;
  const { rows, width, height } = picture;
  const margin = outline === 'none' ? 0 : 1;
  const left = anchor === 'corner' ? 0 : -Math.floor(width / 2);
  const top = { feet: -height - margin, middle: -Math.floor(height / 2), corner: 0 }[anchor];
  const paints: Paints = { ...PIXEL, ...style.paints };
  const bounds = {
    x: left - margin,
    y: top - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  };
  return brushSprite(`${rows} ${JSON.stringify(style)}`, bounds, (brush) => {
    const runs = rows.flatMap((row, y) => runsOf(row, { x: left, y: top + y }));
    if (outline !== 'none') {
      for (const { x, y, length } of runs) {
        brush.rect(x - 1, y, length + 2, 1, outline);
        brush.rect(x, y - 1, length, 3, outline);
      }
    }
    for (const { x, y, length, letter } of runs) {
      const colour = paints[letter];
      if (colour === undefined) throw new RangeError(`No colour has the letter "${letter}"`);
      brush.rect(x, y, length, 1, colour);
    }
  });
}

interface Run extends Point {
  readonly letter: string;
  readonly length: number;
}

function runsOf(row: string, start: Point): Run[] {
  return [...row.matchAll(/(.)\1*/g)]
    .map(({ 0: run, index }) => ({
      x: start.x + index,
      y: start.y,
      letter: run.charAt(0),
      length: run.length,
    }))
    .filter(({ letter }) => letter !== CLEAR);
}

/** Pixel art that is painted by a program. */
export function brushSprite(key: string, bounds: Box, paint: (brush: PixelBrush) => void): Sprite {
  return { key: `pixels ${key}`, bounds, paint: ({ context }) => paint(new PixelBrush(context)) };
}

/** Shows all of the subject, centred, at the largest whole-number scale that fits, if there is one. */
export function fitPixels(subject: Box, surface: Size): Camera {
  const most = Math.min(surface.width / subject.width, surface.height / subject.height);
  const scale = Math.floor(most) || most;
  return {
    scale,
    x: Math.round(surface.width / 2 - (subject.x + subject.width / 2) * scale),
    y: Math.round(surface.height / 2 - (subject.y + subject.height / 2) * scale),
  };
}

/** Paints a sprite straight onto a surface, centred and as large as stays crisp. */
export function paintPixelsToFit(surface: Surface, sprite: Sprite): void {
  const painter = new Painter(surface.context);
  painter.at(fitPixels(sprite.bounds, surface), () => sprite.paint(painter));
}
