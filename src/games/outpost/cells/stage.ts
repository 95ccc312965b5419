import type { Moment } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, drawSprite, type Paints, reflected, type Sprite } from '../../../draw/cells/dots.ts';
import { smoothedFor } from '../../../draw/cells/smoothing.ts';
import { type CellSurface, textWidth } from '../../../draw/cells/surface.ts';
import type { Colour } from '../../../draw/colour.ts';
import { type Box, clamp, type Point } from '../../../engine/geometry.ts';
import type { Projection } from './projection.ts';
import { FINE_SPRITES } from './sprites/fine.ts';

/** What every part of the field is drawn with. */
export interface Stage extends Moment {
  readonly surface: CellSurface;
  readonly projection: Projection;
}

/** What is about to hurt. Nothing friendly has this colour. */
export const DANGER = 0xff3c50;

/** A sprite about a place in the world. Sprites face right, and are reflected for a heading to the left. */
export function placed(
  stage: Stage,
  picture: Sprite,
  centre: Point,
  heading?: Point,
): { shown: Sprite; box: Box } {
  const { zoom } = stage.projection;
  const fine = zoom > 1 ? FINE_SPRITES.get(picture) : undefined;
  const size = fine ?? { width: picture.width * zoom, height: picture.height * zoom };
  const shown = fine ?? smoothedFor(picture, size);
  const box = stage.projection.dotsAround(centre, size);
  return { shown: heading && heading.x < 0 ? reflected(shown) : shown, box };
}

/** Draws a sprite, and returns the dots that it took. */
export function stamp(stage: Stage, picture: Sprite, centre: Point, paints: Paints, heading?: Point): Box {
  const { shown, box } = placed(stage, picture, centre, heading);
  drawSprite(stage.surface, shown, box, paints);
  return box;
}

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** An edge a dot wide, to go under a sprite. */
export function stampEdge(
  stage: Stage,
  picture: Sprite,
  centre: Point,
  paints: Paints,
  heading?: Point,
): void {
  const { shown, box } = placed(stage, picture, centre, heading);
  for (const [across, down] of SIDES) {
    drawSprite(stage.surface, shown, { ...box, x: box.x + across, y: box.y + down }, paints);
  }
}

/** Writes about a place in the world. */
export function mark(stage: Stage, text: string, centre: Point, ink: Colour, paper?: Colour): void {
  const { x, y } = stage.projection.cellOf(centre);
  stage.surface.text(x - (text.length >> 1), y, text, ink, paper);
}

/** Writes on the row above a sprite. If any of the sprite shows, all of the text does. */
export function caption({ surface }: Stage, text: string, over: Box, ink: Colour, paper?: Colour): void {
  const isAside = over.x + over.width <= 0 || over.x >= surface.width;
  if (isAside || over.y + over.height <= 0 || over.y >= surface.height * DOTS_PER_CELL) return;
  const width = textWidth(text);
  const x = clamp(over.x + ((over.width - width) >> 1), 0, surface.width - width);
  surface.text(x, Math.max(0, Math.floor(over.y / DOTS_PER_CELL) - 1), text, ink, paper);
}

/** The place so many pixels along a heading. */
export function along(from: Point, heading: Point, distance: number): Point {
  return { x: from.x + heading.x * distance, y: from.y + heading.y * distance };
}

/** Of characters for lines that turn clockwise from flat through half a turn, the one nearest a heading. */
export function strokeFor({ x, y }: Point, strokes: string): string {
  const nearest = Math.round((Math.atan2(y, x) / Math.PI) * strokes.length);
  return strokes.charAt((nearest + strokes.length) % strokes.length);
}
