import { TICKS_PER_SECOND, ticksIn } from '../../../engine/time.ts';
import { endRun } from './ending.ts';
import type { Emit } from './events.ts';
import type { BricksState } from './state.ts';
import { bricksInRow, bricksOverlapping, lowerWall } from './wall.ts';

const WARNING_SECONDS = 3;

function descend(state: BricksState, emit: Emit): void {
  const { wall } = state;
  lowerWall(wall);
  state.descentTicks = ticksIn(state.config.drop_interval);
  emit({ type: 'descent' });
  // A ball in the way comes down too. It was clear of the bricks before, so it is clear again.
  for (const ball of state.balls) {
    if (ball.grip === null && bricksOverlapping(wall, ball).length > 0) ball.y += 1;
  }
  if (bricksInRow(wall, state.paddle.y).length > 0) endRun(state, 'overrun', emit);
}

export function countDownToDescent(state: BricksState, emit: Emit): void {
  if (!state.hasLaunched) return;
  state.descentTicks -= 1;
  const seconds = state.descentTicks / TICKS_PER_SECOND;
  if (seconds === 0) descend(state, emit);
  else if (seconds <= WARNING_SECONDS && Number.isInteger(seconds))
    emit({ type: 'descent-warning', seconds });
}
