// Pixel art that points any way, drawn afresh at each of so many headings.
import type { Point } from '../../engine/geometry.ts';
import { remembered } from '../remembered.ts';
import { gridOf } from './pixel-grid.ts';
import { type PixelStyle, pixelSprite } from './pixel-sprite.ts';
import { TAU } from './shapes.ts';
import type { Sprite } from './sprite.ts';

const HEADINGS = 32;

export type Pointing = (heading: Point) => Sprite;

/** `letter` describes the thing as it points to the right, within `reach` pixels of the origin. */
export function pointing(
  reach: number,
  letter: (along: number, across: number) => string,
  style?: PixelStyle,
): Pointing {
  const spriteAt = remembered((step: number): Sprite => {
    const [cos, sin] = [Math.cos((step * TAU) / HEADINGS), Math.sin((step * TAU) / HEADINGS)];
    // Its top stays on top when it points to the left.
    const upright = cos < 0 ? -1 : 1;
    const picture = gridOf(2 * reach + 1, 2 * reach + 1, (column, row) => {
      const [x, y] = [column - reach, row - reach];
      return letter(x * cos + y * sin, (y * cos - x * sin) * upright);
    });
    return pixelSprite(picture, { anchor: 'middle', ...style });
  });
  return ({ x, y }) => spriteAt(Math.round((Math.atan2(y, x) / TAU) * HEADINGS));
}
