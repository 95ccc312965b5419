import { clamp } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import { centreOf } from '../rules/board.ts';
import type { Config } from '../rules/config.ts';
import { type BricksInput, FULL_MOVE, IDLE } from '../rules/input.ts';
import type { Observation } from '../rules/observation.ts';
import { keySpeed } from '../rules/paddle.ts';
import { hasPower } from './sight.ts';

/** The share of the remaining way that is covered each tick, which eases the paddle into its place. */
const APPROACH = 0.3;
/** The most that `move` changes in a tick. */
const ACCELERATION = 2;
const SERVE_TICKS = ticksIn(0.7);
const RELEASE_TICKS = ticksIn(0.2);

/** The next tick's `move`, for a paddle that has so many columns still to go. */
export function easeMove(config: Config, move: number, way: number): number {
  const wanted = clamp(Math.round((way * APPROACH * FULL_MOVE) / keySpeed(config)), -FULL_MOVE, FULL_MOVE);
  return move + clamp(wanted - move, -ACCELERATION, ACCELERATION);
}

/** Works the keys: brings the paddle smoothly to a place, launches what it holds, and fires. */
export class Hand {
  move = 0;
  private heldTicks = 0;

  reachFor(view: Observation, stance: number): BricksInput {
    this.move = easeMove(view.config, this.move, stance - centreOf(view.paddle).x);
    // A Ghost Paddle must never rest. Towards the middle there is always room to move.
    const inwards = centreOf(view.paddle).x < view.config.width / 2 ? 1 : -1;
    if (this.move === 0 && hasPower(view, 'ghost')) this.move = inwards;
    this.heldTicks = view.balls.some((ball) => ball.grip !== null) ? this.heldTicks + 1 : 0;
    const isReady = this.heldTicks > (view.phase === 'serving' ? SERVE_TICKS : RELEASE_TICKS);
    const isArmed = hasPower(view, 'L');
    return { ...IDLE, move: this.move, launch: Number(isReady), fire: Number(isArmed) };
  }
}
