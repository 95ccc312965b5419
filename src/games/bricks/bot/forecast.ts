// Looking ahead: where things in the air will come down.
import { BALL_SIZE, CAPSULE_SIZE } from '../rules/board.ts';
import { BRICKS } from '../rules/brick-kinds.ts';
import { tumble } from '../rules/capsules.ts';
import type { Observation } from '../rules/observation.ts';
import { advance, firstObstacle, motionOf, type Obstacle, rebound } from '../rules/obstacles.ts';
import type { Ball, Capsule } from '../rules/state.ts';
import { hasPower, isSeen } from './sight.ts';

export interface Landing {
  readonly x: number;
  readonly ticks: number;
}

export interface Flight extends Landing {
  /** The bricks and the enemies that the ball meets on the way, in order. */
  readonly hits: readonly Obstacle[];
}

/** In columns. Short strides keep each search for bricks small. */
const STRIDE = 6;
/** A ball that is not down after this many strides and bounces is taken to land where it then is. */
const MAX_STRIDES = 60;
/** A share of a stride. */
const THRU_NUDGE = 1e-4;

function passesThrough(obstacle: Obstacle, isThru: boolean): boolean {
  if (obstacle.type !== 'brick') return false;
  return !isSeen(obstacle.box) || (isThru && !BRICKS[obstacle.box.kind].withstands?.includes('thru'));
}

/** Follows a ball down to the paddle's row, as if nothing moved or broke, or until its `maxHits`th hit. */
export function followBall(view: Observation, from: Ball, maxHits = Infinity): Flight {
  const ball = { ...from };
  const floor = view.paddle.y - BALL_SIZE.height / 2;
  const isThru = hasPower(view, 'T');
  const hits: Obstacle[] = [];
  let distance = 0;
  for (let stride = 0; stride < MAX_STRIDES && hits.length < maxHits; stride++) {
    const motion = motionOf(ball, STRIDE);
    const obstacle = firstObstacle(view, ball, motion);
    const floorTime = motion.y > 0 ? Math.max(0, (floor - ball.y) / motion.y) : Infinity;
    const time = Math.min(obstacle?.contact.time ?? 1, floorTime);
    advance(ball, motion, time);
    distance += STRIDE * time;
    if (time === floorTime) break;
    if (!obstacle) continue;
    if (obstacle.type === 'brick' ? isSeen(obstacle.box) : obstacle.type !== 'wall') hits.push(obstacle);
    // A nudge takes the ball inside the brick, where the search no longer meets it.
    if (passesThrough(obstacle, isThru)) advance(ball, motion, THRU_NUDGE);
    else rebound(ball, obstacle);
  }
  return { x: ball.x, ticks: distance / view.ballSpeed, hits };
}

export function followCapsule({ config, paddle }: Observation, from: Capsule): Landing {
  const capsule = { ...from };
  let ticks = 0;
  for (; capsule.y + CAPSULE_SIZE.height / 2 < paddle.y; ticks++) tumble(config, capsule);
  return { x: capsule.x, ticks };
}
