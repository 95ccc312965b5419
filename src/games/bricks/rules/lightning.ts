// Help for a level that has stalled: a brick is marked, then struck, until the player does damage again.
import { ticksIn } from '../../../engine/time.ts';
import { centreOf } from './board.ts';
import { BRICKS } from './brick-kinds.ts';
import { smashBrick } from './damage.ts';
import type { Emit } from './events.ts';
import type { BricksState, Mark } from './state.ts';
import { boxOf, bricksOf } from './wall.ts';

const FEW_BRICKS = 6;
/** How long no lasting damage may be done: with few bricks left, and with more. */
const PATIENCE_SECONDS = { few: 4, many: 15 };
const WARNING_TICKS = ticksIn(1.5);

function hasStalled({ wall, quietTicks }: BricksState): boolean {
  return quietTicks >= ticksIn(wall.breakable <= FEW_BRICKS ? PATIENCE_SECONDS.few : PATIENCE_SECONDS.many);
}

/** The lowest is the one that a descent would bring down on the player. */
function markLowest(state: BricksState, emit: Emit): void {
  const brick = bricksOf(state.wall).findLast(({ kind }) => BRICKS[kind].isBreakable);
  if (!brick) return;
  const box = boxOf(brick);
  state.mark = { ...box, column: brick.column, ticksLeft: WARNING_TICKS, ticksTotal: WARNING_TICKS };
  emit({ type: 'lightning-warning', ...centreOf(box), box });
}

function countDownToStrike(state: BricksState, mark: Mark, emit: Emit): void {
  const brick = state.wall.rows[mark.y]?.[mark.column];
  mark.ticksLeft -= 1;
  if (brick && mark.ticksLeft > 0) return;
  state.mark = null;
  if (!brick) return;
  const { quietTicks } = state;
  emit({ type: 'lightning', ...centreOf(brick) });
  smashBrick(state, brick, { ...centreOf(brick), cause: 'lightning', drift: 0 }, emit);
  state.quietTicks = quietTicks;
}

export function workLightning(state: BricksState, emit: Emit): void {
  if (state.mark) countDownToStrike(state, state.mark, emit);
  else if (state.wall.breakable > 0 && hasStalled(state)) markLowest(state, emit);
}
