// The bosses where there is no room for their parts: in a picture, or a line of text.
import type { Figure } from '../../../../cartridge/picture.ts';
import { DOTS_PER_CELL, drawSprite } from '../../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../../draw/cells/surface.ts';
import { clamp, type Point } from '../../../../engine/geometry.ts';
import { ECLIPSE_PORTRAIT } from './eclipse.ts';
import type { Portrait } from './part-look.ts';
import { QUEEN_PORTRAIT } from './queen.ts';
import { SERPENT_PORTRAIT } from './serpent.ts';

const PORTRAITS: ReadonlyMap<Figure, Portrait> = new Map([
  ['boss-queen', QUEEN_PORTRAIT],
  ['boss-serpent', SERPENT_PORTRAIT],
  ['boss-eclipse', ECLIPSE_PORTRAIT],
]);

export function portraitOf(figure: Figure): Portrait | undefined {
  return PORTRAITS.get(figure);
}

/** About a dot, but whole, and clear of the walls and the ceiling. */
export function drawPortrait(surface: CellSurface, { picture, paints }: Portrait, middle: Point): void {
  const x = clamp(middle.x - (picture.width >> 1), 1, Math.max(1, surface.width - picture.width - 1));
  const y = Math.max(1, middle.y - (picture.height >> 1));
  drawSprite(surface, picture, { x, y }, paints);
}

/** Centred on a cell. */
export function drawBadge(surface: CellSurface, { badge, paints }: Portrait, { x, y }: Point): void {
  drawSprite(surface, badge, { x: x - (badge.width >> 1), y: y * DOTS_PER_CELL }, paints);
}
