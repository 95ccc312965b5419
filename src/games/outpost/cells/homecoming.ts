// The win: the ship among stars and fireworks.
import type { Colour } from '../../../draw/colour.ts';
import { INK, MUTED, STEEL, WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { headingAt } from '../../../engine/heading.ts';
import { homecomingAt } from '../ending.ts';
import { drawFlyingShip } from './buildings.ts';
import { dotsOf } from './projection.ts';
import { along, mark, type Stage, strokeFor } from './stage.ts';

/** Lengths are in pixels, and `tail` is a share of the way out. */
const FIREWORK = { rays: 12, radius: 34, tail: 0.6, fadesFrom: 0.75 };
const NEAR_STAR = 0.75;

function drawFirework(stage: Stage, centre: Point, colour: Colour, progress: number): void {
  const { rays, radius, tail, fadesFrom } = FIREWORK;
  const reach = radius * Math.sqrt(progress);
  const isFading = progress > fadesFrom;
  for (let ray = 0; ray < rays; ray++) {
    const heading = headingAt(ray / rays);
    if (!isFading) mark(stage, strokeFor(heading, '─╲│╱'), along(centre, heading, reach * tail), colour);
    mark(stage, isFading ? '·' : '*', along(centre, heading, reach), colour);
  }
  if (!isFading) mark(stage, '◆', centre, WHITE);
}

export function drawHomecoming(stage: Stage, seconds: number): void {
  const { surface, projection, reducedMotion } = stage;
  const { ship, stars, fireworks } = homecomingAt(seconds, reducedMotion);
  const { width, height } = dotsOf(surface);
  const placeOf = ({ x, y }: Point): Point => projection.placeOf({ x: x * width, y: y * height });
  surface.clear(INK);
  for (const star of stars) mark(stage, '·', placeOf(star), star.nearness > NEAR_STAR ? MUTED : STEEL);
  for (const burst of fireworks) drawFirework(stage, placeOf(burst), burst.colour, burst.progress);
  drawFlyingShip(stage, placeOf(ship));
}
