import type { Point } from '../../../engine/geometry.ts';
import { centreOf } from '../rules/board.ts';
import type { Observation } from '../rules/observation.ts';
import type { Brick } from '../rules/state.ts';
import { isSeen, isTarget } from './sight.ts';

/** Columns of travel that it is worth, to shoot at a brick one row lower. */
const COLUMNS_A_ROW = 2;

/** The lowest brick of each column, where a bolt would harm it. */
function exposedBricks({ wall }: Observation): Brick[] {
  const lowest = new Map<number, Brick>();
  for (const row of wall.rows) {
    for (const brick of row) if (brick && isSeen(brick)) lowest.set(brick.column, brick);
  }
  return [...lowest.values()].filter(isTarget);
}

/** Where the paddle's centre should be, to have a cannon under something near and low. */
export function firingStance(view: Observation): number | undefined {
  const { paddle, config, boss } = view;
  const here = centreOf(paddle).x;
  const reach = paddle.width / 2;
  const targets = boss?.parts.filter(({ role }) => role === 'weak') ?? exposedBricks(view).map(centreOf);
  const costOf = ({ x, y }: Point): number => Math.abs(x - here) - y * COLUMNS_A_ROW;
  return targets
    .flatMap(({ x, y }) => [x - reach, x + reach].map((stance) => ({ x: stance, y })))
    .filter(({ x }) => x > reach && x < config.width - reach)
    .sort((one, other) => costOf(one) - costOf(other))[0]?.x;
}
