import type { Moment } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, drawSprite, type Paints, type Sprite } from '../../../draw/cells/dots.ts';
import { type CellSurface, textWidth } from '../../../draw/cells/surface.ts';
import type { Colour } from '../../../draw/colour.ts';
import { type Box, clamp, contains, type Point } from '../../../engine/geometry.ts';
import type { Pitch, Projection } from './projection.ts';
import { PAINTS } from './sprites/paints.ts';

/** What every part of the field is drawn with. */
export interface Stage extends Moment {
  readonly surface: CellSurface;
  readonly projection: Projection;
}

/** One for each pitch. */
export type Sized<Thing> = Readonly<Record<Pitch, Thing>>;

/** A sprite stands in the middle of a box's foot. What is larger than the box rises over the walls. */
export function standingIn(box: Box, { width, height }: Sprite): Box {
  return { x: box.x + ((box.width - width) >> 1), y: box.y + box.height - height, width, height };
}

export function stamp(surface: CellSurface, picture: Sprite, box: Box, paints: Paints = PAINTS): void {
  drawSprite(surface, picture, standingIn(box, picture), paints);
}

/** Writes in the middle of one of a box's rows, counted from its top. */
export function inscribe(
  surface: CellSurface,
  box: Box,
  row: number,
  [text, ink, paper]: readonly [text: string, ink: Colour, paper?: Colour],
): void {
  surface.text(box.x + ((box.width - text.length) >> 1), box.y / DOTS_PER_CELL + row, text, ink, paper);
}

export function isShown({ surface, projection }: Stage, place: Point): boolean {
  return contains({ x: 0, y: 0, width: surface.width, height: surface.height }, projection.cellOf(place));
}

/** Writes over the head of what is in view, or under its feet where the field ends above. */
export function caption(stage: Stage, place: Point, text: string, ink: Colour, paper: Colour): void {
  if (!isShown(stage, place)) return;
  const { surface, projection } = stage;
  const box = projection.boxAround(place);
  const width = textWidth(text);
  const above = box.y / DOTS_PER_CELL - 2;
  const row = above >= 0 ? above : (box.y + box.height) / DOTS_PER_CELL;
  surface.text(clamp(box.x + ((box.width - width) >> 1), 0, surface.width - width), row, text, ink, paper);
}
