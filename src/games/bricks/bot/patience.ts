import { ticksIn } from '../../../engine/time.ts';
import type { Observation } from '../rules/observation.ts';

const WHIM_TICKS = ticksIn(5);
/** The golden ratio's, which never comes back to the same place. */
const WHIM_STEP = 0.618034;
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

  /** Once the obvious shots have failed: a number from 0 to 1 to vary them by, which changes now and then. */
  get whim(): number | undefined {
    const whims = Math.floor(this.stalledTicks / WHIM_TICKS);
    return whims === 0 ? undefined : (whims * WHIM_STEP) % 1;
  }

  /** It never takes a skip that would cost the run its rank. */
  movesOn({ canMoveOn, phase }: Observation): boolean {
    return canMoveOn && phase !== 'cleared' && this.stalledTicks > MOVE_ON_TICKS;
  }
}
