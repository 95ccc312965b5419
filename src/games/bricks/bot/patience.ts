import { ticksIn } from '../../../engine/time.ts';
import type { Observation } from '../rules/observation.ts';

const RESTLESS_TICKS = ticksIn(6);
const MOVE_ON_TICKS = ticksIn(30);

/** Notices when a level has stopped getting smaller. */
export class Patience {
  private level = -1;
  private bricks = 0;
  private stalledTicks = 0;

  /** Once a tick. An enemy moves, so no shot at one is ever the same. */
  watch({ level, wall, ufo, boss }: Observation): void {
    const hasChanged = level !== this.level || wall.breakable !== this.bricks;
    this.stalledTicks = hasChanged || ufo || boss ? 0 : this.stalledTicks + 1;
    this.level = level;
    this.bricks = wall.breakable;
  }

  /** Whether the same shots have failed for long enough to try others. */
  get isRestless(): boolean {
    return this.stalledTicks > RESTLESS_TICKS;
  }

  /** It never takes a skip that would cost the run its rank. */
  movesOn({ canMoveOn, phase }: Observation): boolean {
    return canMoveOn && phase !== 'cleared' && this.stalledTicks > MOVE_ON_TICKS;
  }
}
