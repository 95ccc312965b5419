import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { BRICKS } from './brick-kinds.ts';
import { crumble } from './damage.ts';
import { endRun } from './ending.ts';
import type { Emit } from './events.ts';
import { feedRow, ticksToNextRow } from './feeding.ts';
import { MODES } from './modes.ts';
import { loseRally } from './progress.ts';
import { lowerWall, raiseWall } from './shifting.ts';
import type { BricksState } from './state.ts';
import { bricksInRow, bricksOverlapping } from './wall.ts';

const WARNING_SECONDS = 3;
/** Endless's rows come too often for more. */
const FED_WARNING_SECONDS = 1;

function meetPaddleRow(state: BricksState, emit: Emit): void {
  const { wall, paddle } = state;
  const { wallsCrumble, survivesOverrun } = MODES[state.mode];
  for (const brick of bricksInRow(wall, paddle.y)) {
    if (wallsCrumble && !BRICKS[brick.kind].isBreakable) crumble(state, brick, emit);
  }
  if (bricksInRow(wall, paddle.y).length === 0) return;
  if (survivesOverrun && state.lives > 1) {
    raiseWall(wall);
    loseRally(state, 'overrun', emit);
  } else {
    endRun(state, 'overrun', emit);
  }
}

function descend(state: BricksState, emit: Emit): void {
  const { wall, mark, feed } = state;
  lowerWall(wall);
  if (mark) mark.y += 1;
  state.descentTicks = state.descentTotal;
  emit({ type: 'descent' });
  // A ball in the way comes down too. It was clear of the bricks before, so it is clear again.
  for (const ball of state.balls) {
    if (ball.grip === null && bricksOverlapping(wall, ball).length > 0) ball.y += 1;
  }
  if (feed) feedRow(state, feed, emit);
  meetPaddleRow(state, emit);
}

export function countDownToDescent(state: BricksState, emit: Emit): void {
  const { feed } = state;
  state.descentTicks -= 1;
  if (feed) state.descentTicks = Math.min(state.descentTicks, ticksToNextRow(state));
  if (state.descentTicks % TICKS_PER_SECOND !== 0) return;
  const seconds = state.descentTicks / TICKS_PER_SECOND;
  if (seconds === 0) descend(state, emit);
  else if (seconds <= (feed ? FED_WARNING_SECONDS : WARNING_SECONDS))
    emit({ type: 'descent-warning', seconds });
}
