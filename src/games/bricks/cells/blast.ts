import type { Colour } from '../../../draw/colour.ts';
import { AMBER, BLUE, CYAN, ORANGE } from '../../../draw/palette.ts';
import type { Point, Size } from '../../../engine/geometry.ts';
import { type Scene, stepOf } from './scene.ts';

/** From its heart to the smoke at its rim. Never pure white, in which the ball would be lost. */
export type Fire = readonly [Colour, ...Colour[]];

export const COLD_FIRE: Fire = [0xc4f4ff, CYAN, BLUE, 0x2a4088];
export const HOT_FIRE: Fire = [0xfff3c4, AMBER, ORANGE, 0x8a3030];

/** In board cells: a brick and its eight neighbours. */
const REACH: Size = { width: 8, height: 2.2 };
const SPIKES = 8;
const SPIKE_DEPTH = 0.22;

/** A blast is a star of fire that burns out from the middle. Both are shares of its reach. */
interface Stage {
  readonly hollow: number;
  readonly rim: number;
}

const STAGES: readonly [Stage, ...Stage[]] = [
  { hollow: 0, rim: 0.65 },
  { hollow: 0, rim: 1 },
  { hollow: 0.8, rim: 1 },
];

/** With reduced motion, only its ring of smoke is seen. */
export function drawBlast(scene: Scene, centre: Point, progress: number, fire: Fire, size: number): void {
  const { surface, projection, reducedMotion } = scene;
  const { hollow, rim } = stepOf(STAGES, reducedMotion ? 1 : progress);
  const across = Math.ceil(REACH.width * size * projection.scale.across);
  const down = Math.ceil(REACH.height * size * projection.scale.down);
  const middle = projection.dotOf(centre);
  for (let y = -down; y <= down; y++) {
    for (let x = -across; x <= across; x++) {
      const spike = 1 - (SPIKE_DEPTH * (1 - Math.cos(SPIKES * Math.atan2(y / down, x / across)))) / 2;
      const distance = Math.hypot(x / across, y / down) / (spike * rim);
      if (distance >= hollow && distance < 1) surface.dot(middle.x + x, middle.y + y, stepOf(fire, distance));
    }
  }
}
