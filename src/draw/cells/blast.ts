import type { Point, Size } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import { AMBER, BLUE, CYAN, ORANGE } from '../palette.ts';
import { type Steps, stepOf } from './animation.ts';
import type { CellSurface } from './surface.ts';

/** From its heart to the smoke at its rim. Never pure white, in which a ball or a shot would be lost. */
export type Fire = Steps<Colour>;

export const COLD_FIRE: Fire = [0xc4f4ff, CYAN, BLUE, 0x2a4088];
export const HOT_FIRE: Fire = [0xfff3c4, AMBER, ORANGE, 0x8a3030];

const SPIKES = 8;
const SPIKE_DEPTH = 0.22;

/** A star of fire that burns out from the middle. Its lengths are in dots. */
interface Blast {
  readonly middle: Point;
  /** From the middle to the tips. */
  readonly reach: Size;
  readonly fire: Fire;
}

/** Both are shares of a blast's reach. */
interface Stage {
  readonly hollow: number;
  readonly rim: number;
}

const STAGES: Steps<Stage> = [
  { hollow: 0, rim: 0.65 },
  { hollow: 0, rim: 1 },
  { hollow: 0.8, rim: 1 },
];

/** At a `progress` of 1, only its ring of smoke is left. */
export function drawBlast(surface: CellSurface, { middle, reach, fire }: Blast, progress: number): void {
  const { hollow, rim } = stepOf(STAGES, progress);
  const across = Math.ceil(reach.width);
  const down = Math.ceil(reach.height);
  for (let y = -down; y <= down; y++) {
    for (let x = -across; x <= across; x++) {
      const spike = 1 - (SPIKE_DEPTH * (1 - Math.cos(SPIKES * Math.atan2(y / down, x / across)))) / 2;
      const distance = Math.hypot(x / across, y / down) / (spike * rim);
      if (distance >= hollow && distance < 1) surface.dot(middle.x + x, middle.y + y, stepOf(fire, distance));
    }
  }
}
