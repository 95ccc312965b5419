// The win: the ship among stars and fireworks. Lengths are in the pixels of the world.
import { easeOut, progressOf } from '../../../draw/canvas/easing.ts';
import { shifted } from '../../../draw/canvas/layers.ts';
import { lightSprite, speckSprite, twinkleSprite } from '../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../draw/canvas/pixel-palette.ts';
import { polar, TAU } from '../../../draw/canvas/shapes.ts';
import { type Colour, tint } from '../../../draw/colour.ts';
import { INK } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { homecomingAt } from '../ending.ts';
import { drawFlyingShip } from './actors/fixtures.ts';
import { SHIP } from './sprites/ship.ts';
import type { Stage } from './stage.ts';

const LONGEST_STREAK = 9;
const FIREWORK = { rays: 18, radius: 42, droop: 10, fadesFrom: 0.6, shortRay: 0.62 };
/** How far along its ray each speck of a spark's tail is. */
const TAIL = [0.62, 0.72, 0.81, 0.9];
const SHIP_LIGHT = lightSprite(PIXEL.o, 40);

function drawFirework({ field }: Stage, centre: Point, colour: Colour, progress: number): void {
  const { rays, radius, droop, fadesFrom, shortRay } = FIREWORK;
  const opacity = progressOf(progress, 1, fadesFrom);
  field.stamp(lightSprite(colour, radius), centre, { opacity: 1 - progress });
  for (let ray = 0; ray < rays; ray++) {
    const reach = radius * easeOut(progress) * (ray % 2 === 0 ? 1 : shortRay);
    const along = (share: number): Point =>
      polar(centre.x, centre.y + droop * (progress * share) ** 2, (ray / rays) * TAU, reach * share);
    for (const share of TAIL) field.stamp(speckSprite(colour, 2), along(share), { opacity: opacity * share });
    field.stamp(twinkleSprite(tint(colour, 0.5)), along(1), { opacity });
  }
}

export function drawHomecoming(stage: Stage, seconds: number): void {
  const { field, shown, frame } = stage;
  const { ship, stars, fireworks } = homecomingAt(seconds, frame.reducedMotion);
  const placeOf = ({ x, y }: Point): Point => shifted(shown, x * shown.width, y * shown.height);
  field.wash(INK);
  for (const star of stars) {
    const height = Math.ceil(LONGEST_STREAK * star.nearness ** 2);
    field.fill({ ...placeOf(star), width: 1, height }, PIXEL.C, star.nearness);
  }
  for (const burst of fireworks) drawFirework(stage, placeOf(burst), burst.colour, burst.progress);
  const feet = shifted(placeOf(ship), 0, SHIP.shut.height / 2);
  field.stamp(SHIP_LIGHT, feet);
  drawFlyingShip(stage, feet);
}
