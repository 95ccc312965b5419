import type { Moment } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, drawSprite, fromRows, type Paints, type Sprite } from '../../../draw/cells/dots.ts';
import { smoothedFor } from '../../../draw/cells/smoothing.ts';
import { type CellSurface, textWidth } from '../../../draw/cells/surface.ts';
import type { Colour } from '../../../draw/colour.ts';
import { type Box, clamp, type Point } from '../../../engine/geometry.ts';
import type { Projection } from './projection.ts';

/** What every part of the field is drawn with. */
export interface Stage extends Moment {
  readonly surface: CellSurface;
  readonly projection: Projection;
}

/** What is about to hurt. Nothing friendly has this colour. */
export const DANGER = 0xff3c50;

const reflections = new WeakMap<Sprite, Sprite>();

/** Sprites face right, and are reflected for a heading to the left. */
export function facing(picture: Sprite, heading: Point): Sprite {
  if (heading.x >= 0) return picture;
  const known = reflections.get(picture) ?? fromRows(picture.rows.map((row) => [...row].reverse().join('')));
  reflections.set(picture, known);
  return known;
}

/** Draws a sprite about a place in the world, and returns the dots that it took. */
export function stamp({ surface, projection }: Stage, picture: Sprite, centre: Point, paints: Paints): Box {
  const size = { width: picture.width * projection.zoom, height: picture.height * projection.zoom };
  const box = projection.dotsAround(centre, size);
  drawSprite(surface, smoothedFor(picture, size), box, paints);
  return box;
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

/** Of four characters for lines, the one nearest a heading: flat, falling, upright or rising. */
export function strokeFor({ x, y }: Point, strokes: string): string {
  const eighths = Math.round((Math.atan2(y, x) / Math.PI) * strokes.length);
  return strokes.charAt((eighths + strokes.length) % strokes.length);
}
