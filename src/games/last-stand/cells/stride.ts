import { Motion } from '../../../draw/motion.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import type { LastStandState } from '../rules/state.ts';

/** At the longest, a drone is drawn under two dots behind where it is. */
const STRIDE_TICKS = { min: 2, max: 7 };
/** How much each thing on the field lengthens the stride, in ticks. */
const TICKS_EACH = { robot: 0.4, bullet: 0.15, boss: 4 };
/** Things are drawn where a step left them: a cell is far coarser than a step. */
const AFTER_STEP = 1;

/**
 * A sprite is sent whole each time it moves. So the crowd moves together, once in a few ticks, and the
 * larger it is the less often. The heroes, and the shots that they must dodge, are no part of it.
 */
export class Stride {
  private readonly motion = new Motion(STRIDE_TICKS.max);
  private ticksWaited = 0;

  step({ robots, bullets, pickups, boss }: LastStandState): void {
    this.motion.record([...robots, ...bullets, ...pickups, ...(boss ? [boss] : [])]);
    const wanted =
      robots.length * TICKS_EACH.robot + bullets.length * TICKS_EACH.bullet + (boss ? TICKS_EACH.boss : 0);
    this.ticksWaited++;
    if (this.ticksWaited >= clamp(wanted, STRIDE_TICKS.min, STRIDE_TICKS.max)) this.ticksWaited = 0;
  }

  /** Where it was at the last stride. */
  placeOf(thing: Point): Point {
    return this.motion.placeOf(thing, AFTER_STEP, this.ticksWaited);
  }
}
