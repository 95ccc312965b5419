import { MAX_SIDEWAYS } from './ball.ts';
import { BALL_SIZE } from './board.ts';
import { BRICKS } from './brick-kinds.ts';
import type { BricksState } from './state.ts';
import { ballOverlaps, bricksOf, bricksOverlapping } from './wall.ts';

const ROUNDING = 1e-6;

/** What is wrong with a state, of all that must hold after every tick. NaN fails each comparison. */
export function faultsIn(state: BricksState): string[] {
  const { config, wall, paddle, ufo, balls, active, timers } = state;
  const bricks = bricksOf(wall);
  const flying = balls.filter((ball) => ball.grip === null);
  const isOnBoard = (left: number, width: number): boolean =>
    left >= 1 - ROUNDING && left + width <= config.width - 1 + ROUNDING;
  const holds = {
    'balls are between the walls': balls.every(({ x }) =>
      isOnBoard(x - BALL_SIZE.width / 2, BALL_SIZE.width),
    ),
    'balls are below the top wall': balls.every(({ y }) => y - BALL_SIZE.height / 2 >= 1 - ROUNDING),
    'no ball is in a brick': flying.every((ball) => bricksOverlapping(wall, ball).length === 0),
    'no ball is in the UFO': !ufo || !flying.some((ball) => ballOverlaps(ball, ufo)),
    'headings have length 1': balls.every(({ dx, dy }) => Math.abs(dx * dx + dy * dy - 1) < ROUNDING),
    'no ball is near level': balls.every(({ dx }) => Math.abs(dx) <= MAX_SIDEWAYS),
    'no ball idles too long': balls.every(({ idleTicks }) => idleTicks <= config.deflect_delay * 60),
    'the active flags are the timers':
      Object.values(active).filter(Boolean).length === timers.length &&
      timers.every(({ id }) => Reflect.get(active, id)),
    'the depth is that of the lowest brick': wall.depth === (bricks.at(-1)?.y ?? -1) + 1,
    'each brick is in its own cell': bricks.every((brick) => wall.rows[brick.y]?.[brick.column] === brick),
    'there are not too many balls': balls.length <= config.max_balls,
    'there is a ball to play': balls.length > 0 || state.phase === 'cleared' || state.ending !== null,
    'the paddle is between the walls': isOnBoard(paddle.x, paddle.width),
    'capsules are somewhere': state.capsules.every(({ x, y }) => Number.isFinite(x + y)),
    'lives are left until the end': state.lives > 0 || (state.lives === 0 && state.outcome === 'lost'),
    'breakable bricks are counted':
      wall.breakable === bricks.filter((brick) => BRICKS[brick.kind].isBreakable).length,
  };
  return Object.entries(holds).flatMap(([rule, isTrue]) => (isTrue ? [] : [`tick ${state.ticks}: ${rule}`]));
}
