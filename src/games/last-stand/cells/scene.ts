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

/** The dots that a sprite takes about a place on the field. */
export function dotsFor({ projection }: Scene, picture: Sprite, centre: Point): Box {
  const { across, down } = projection.zoom;
  const size = { width: Math.round(picture.width * across), height: Math.round(picture.height * down) };
  return projection.dotsAround(centre, size);
}

/** Draws a sprite about a place on the field, and returns the dots that it took. */
export function stamp(scene: Scene, picture: Sprite, centre: Point, paints: Paints): Box {
  const box = dotsFor(scene, picture, centre);
  drawSprite(scene.surface, smoothedFor(picture, box), box, paints);
  return box;
}

/** Writes about a place on the field. */
export function mark(scene: Scene, text: string, centre: Point, ink: Colour, paper?: Colour): void {
  const { x } = scene.projection.dotsAround(centre, { width: text.length, height: 1 });
  scene.surface.text(x, scene.projection.cellOf(centre).y, text, ink, paper);
}
