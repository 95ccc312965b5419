import { MAX_SIDEWAYS, steer, UP } from '../rules/ball.ts';
import { BALL_SIZE, centreOf, WALL_THICKNESS } from '../rules/board.ts';
import { BRICKS } from '../rules/brick-kinds.ts';
import type { Observation } from '../rules/observation.ts';
import type { Obstacle } from '../rules/obstacles.ts';
import { reachOf } from '../rules/paddle.ts';
import type { Ball } from '../rules/state.ts';
import { bricksOf } from '../rules/wall.ts';
import { followBall } from './forecast.ts';

/** The places on the paddle that are tried, on each side of its centre. */
const SHOTS_A_SIDE = 8;
const BRICK_WORTH = 1;
const BLAST_WORTH = 5;
const UFO_WORTH = 4;
/** A forecast goes stale as bricks break, so each hit counts for this share of the one before. */
const TRUST = 0.7;
/** What a shot that hits nothing loses for each column by which it lands away from the bricks. */
const STRAY_COST = 0.001;

function worthOf(hit: Obstacle): number {
  if (hit.type !== 'brick') return UFO_WORTH;
  const { isBreakable, explodes } = BRICKS[hit.box.kind];
  if (explodes) return BLAST_WORTH;
  return isBreakable ? BRICK_WORTH : 0;
}

function worthOfShot(view: Observation, x: number, offset: number, quarryX: number): number {
  const y = view.paddle.y - BALL_SIZE.height / 2;
  const ball: Ball = { x, y, dx: 0, dy: UP, grip: null, idleTicks: 0 };
  steer(ball, offset * MAX_SIDEWAYS, UP);
  const flight = followBall(view, ball);
  const worth = flight.hits.reduceRight((later, hit) => worthOf(hit) + later * TRUST, 0);
  return worth - Math.abs(flight.x - quarryX) * STRAY_COST;
}

/**
 * Where the paddle's centre should be, to send a ball that lands at `x` where it does most harm.
 * `daring` is how near the paddle's end it may be taken, from 0 to 1.
 */
export function bestStance(view: Observation, x: number, daring: number): number {
  const { paddle, config } = view;
  const margin = WALL_THICKNESS + paddle.width / 2;
  const quarry = view.ufo ?? bricksOf(view.wall).findLast((brick) => BRICKS[brick.kind].isBreakable);
  const quarryX = centreOf(quarry ?? paddle).x;
  let best = { stance: x, worth: -Infinity };
  for (let shot = -SHOTS_A_SIDE; shot <= SHOTS_A_SIDE; shot++) {
    const offset = (daring * shot) / SHOTS_A_SIDE;
    const stance = x - offset * reachOf(paddle);
    if (stance < margin || stance > config.width - margin) continue;
    const worth = worthOfShot(view, x, offset, quarryX);
    if (worth > best.worth) best = { stance, worth };
  }
  return best.stance;
}
