// A character cut into pieces that move apart. A few small sprites then give it endless poses.
import type { Point } from '../../engine/geometry.ts';
import { boundsOf, type Sprite, scaled } from './sprite.ts';
import type { Sheet, StampStyle } from './stamper.ts';

export interface Piece extends Readonly<Point> {
  readonly sprite: Sprite;
}

/** From back to front, about the character's centre. */
export type Puppet = readonly Piece[];

export function piece(sprite: Sprite, x = 0, y = 0): Piece {
  return { sprite, x, y };
}

export function resized(puppet: Puppet, scale: number): Puppet {
  return puppet.map(({ sprite, x, y }) => piece(scaled(sprite, scale), x * scale, y * scale));
}

export function stampPuppet(sheet: Sheet, puppet: Puppet, place: Point, style?: StampStyle): void {
  const size = style?.size ?? 1;
  for (const { sprite, x, y } of puppet) {
    sheet.stamp(sprite, { x: place.x + x * size, y: place.y + y * size }, style);
  }
}

/** One pose as a single sprite. */
export function assembled(puppet: Puppet): Sprite {
  const corners = puppet.flatMap(({ sprite: { bounds }, x, y }) => [
    { x: x + bounds.x, y: y + bounds.y },
    { x: x + bounds.x + bounds.width, y: y + bounds.y + bounds.height },
  ]);
  return {
    key: puppet.map(({ sprite, x, y }) => `${sprite.key} at ${x},${y}`).join(' + '),
    bounds: boundsOf(corners),
    paint(painter) {
      for (const { sprite, x, y } of puppet) painter.at({ x, y }, () => sprite.paint(painter));
    },
  };
}
