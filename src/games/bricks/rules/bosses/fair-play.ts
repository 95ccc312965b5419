// No attack makes the player choose between a life and the ball.
import { ticksIn } from '../../../../engine/time.ts';
import { ballSpeed, SIDE_MARGIN } from '../ball.ts';
import { BALL_SIZE, CELL_ASPECT, centreOf } from '../board.ts';
import type { Ball, BricksState } from '../state.ts';
import { lingers } from './attack-kinds.ts';
import type { Attack } from './state.ts';

/** Time enough to see a mark, and to step off it or onto it. */
const STEP_TICKS = ticksIn(0.5);
/** Time enough to cross the board once the way is clear. */
const CROSSING_TICKS = ticksIn(0.8);

/** Where and when a ball's straight line meets the paddle's row. For a rising ball that is in the past. */
function passageOf(state: BricksState, ball: Ball): { x: number; ticks: number } {
  const distance = ((state.paddle.y - BALL_SIZE.height / 2 - ball.y) * CELL_ASPECT) / ball.dy;
  const unfolded = ball.x + ball.dx * distance;
  const right = state.config.width - SIDE_MARGIN;
  const x = SIDE_MARGIN + Math.abs(right - Math.abs(right - unfolded) - SIDE_MARGIN);
  return { x, ticks: distance / ballSpeed(state) };
}

/** How near the middle of a mark the paddle's centre may come, in columns. */
export function clearanceOf({ paddle }: Pick<BricksState, 'paddle'>, attack: Attack): number {
  return (paddle.width + attack.width) / 2;
}

function keepsPaddleFrom(state: BricksState, attack: Attack, ball: Ball): boolean {
  if (ball.grip !== null) return false;
  const { x, ticks } = passageOf(state, ball);
  const isOnMark = Math.abs(x - attack.target) < clearanceOf(state, attack);
  const isAcrossMark = (x - attack.target) * (centreOf(state.paddle).x - attack.target) < 0;
  if (isOnMark) return Math.abs(ticks - attack.ticks) < STEP_TICKS;
  return isAcrossMark && lingers(attack.kind) && ticks > 0 && ticks - attack.ticks < CROSSING_TICKS;
}

/** Whether an attack would strike a paddle that goes to meet a ball, or that has only just met one. */
export function isUnfair(state: BricksState, attack: Attack): boolean {
  return state.balls.some((ball) => keepsPaddleFrom(state, attack, ball));
}
