import type { Moment } from '../../../draw/cells/animation.ts';
import { drawSprite, type Paints, type Sprite } from '../../../draw/cells/dots.ts';
import { smoothedFor } from '../../../draw/cells/smoothing.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Colour } from '../../../draw/colour.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import type { Projection } from './projection.ts';

/** What every part of a frame is drawn with. */
export interface Scene extends Moment {
  readonly surface: CellSurface;
  readonly projection: Projection;
}

/** The enemy's fire and all that warns of it. Nothing friendly has this colour. */
export const DANGER = 0xff3fb4;

/** Draws a sprite about a place on the field, and returns the dots that it took. */
export function stamp({ surface, projection }: Scene, picture: Sprite, centre: Point, paints: Paints): Box {
  const { across, down } = projection.zoom;
  const size = { width: Math.round(picture.width * across), height: Math.round(picture.height * down) };
  const box = projection.dotsAround(centre, size);
  drawSprite(surface, smoothedFor(picture, size), box, paints);
  return box;
}

/** Writes about a place on the field. */
export function mark(scene: Scene, text: string, centre: Point, ink: Colour, paper?: Colour): void {
  const { x } = scene.projection.dotsAround(centre, { width: text.length, height: 1 });
  scene.surface.text(x, scene.projection.cellOf(centre).y, text, ink, paper);
}
