import { MAX_SIDEWAYS, steer, UP } from '../rules/ball.ts';
import { BALL_SIZE, CELL_ASPECT, centreOf, WALL_THICKNESS } from '../rules/board.ts';
import type { Role } from '../rules/bosses/state.ts';
import { BRICKS } from '../rules/brick-kinds.ts';
import type { Observation } from '../rules/observation.ts';
import type { Obstacle } from '../rules/obstacles.ts';
import { reachOf } from '../rules/paddle.ts';
import type { Ball, Brick } from '../rules/state.ts';
import { bricksOf } from '../rules/wall.ts';
import { followBall, type Landing } from './forecast.ts';
import { ahead, hasPower, isTarget } from './sight.ts';

/** The places on the paddle that are tried, on each side of its centre. */
const SHOTS_A_SIDE = 8;
/** The most of its daring that a whim takes off: the step between two of those places. */
const WHIM_SHARE = 1 / SHOTS_A_SIDE;
const BRICK_WORTH = 1;
const BLAST_WORTH = 5;
const UFO_WORTH = 4;
const PART_WORTHS: Readonly<Record<Role, number>> = { weak: 6, guard: 1, armour: 0.3 };
/** A brick that heals is worth only this share, unless the hit will finish it. */
const HEALER_SHARE = 0.6;
/** Of a wall that is coming down, a brick is worth one more for each row that it is nearer the paddle than this. */
const URGENT_ROWS = 9;
/** About how many rows a shot climbs to reach a boss, which moves on meanwhile. */
const CLIMB_ROWS = 15;
/** A forecast goes stale as bricks break, so each hit counts for this share of the one before. */
const TRUST = 0.7;
/** What a shot that hits nothing loses for each column by which it lands away from the bricks. */
const STRAY_COST = 0.001;

function worthOfBrick(view: Observation, brick: Brick): number {
  const { isBreakable, explodes, heals, withstands } = BRICKS[brick.kind];
  if (!isBreakable) return hasPower(view, 'T') && !withstands?.includes('thru') ? BRICK_WORTH : 0;
  const urgency = view.descentTicks > 0 ? Math.max(0, URGENT_ROWS - (view.paddle.y - brick.y)) : 0;
  if (explodes) return BLAST_WORTH + urgency;
  return (heals && brick.strength > 1 ? HEALER_SHARE : 1) * BRICK_WORTH + urgency;
}

function worthOf(view: Observation, hit: Obstacle): number {
  if (hit.type === 'brick') return worthOfBrick(view, hit.box);
  return hit.type === 'part' ? PART_WORTHS[hit.part.role] : UFO_WORTH;
}

function quarryOf({ boss, ufo, wall, paddle }: Observation): number {
  const weakPart = boss?.parts.find(({ role }) => role === 'weak');
  return (weakPart ?? centreOf(ufo ?? bricksOf(wall).findLast(isTarget) ?? paddle)).x;
}

function worthOfShot(view: Observation, x: number, offset: number, quarryX: number): number {
  const y = view.paddle.y - BALL_SIZE.height / 2;
  const ball: Ball = { x, y, dx: 0, dy: UP, grip: null, idleTicks: 0 };
  steer(ball, offset * MAX_SIDEWAYS, UP);
  const flight = followBall(view, ball);
  const worth = flight.hits.reduceRight((later, hit) => worthOf(view, hit) + later * TRUST, 0);
  return worth - Math.abs(flight.x - quarryX) * STRAY_COST;
}

/**
 * Where the paddle's centre should be, to send a ball that lands at `x` where it does most harm.
 * `daring` is how near the paddle's end it may be taken, from 0 to 1.
 * A `whim` gives it other angles to try, and somewhere else to send a ball that can hit nothing.
 */
export function bestStance(now: Observation, { x, ticks }: Landing, daring: number, whim?: number): number {
  const view = ahead(now, ticks + (CLIMB_ROWS * CELL_ASPECT) / now.ballSpeed);
  const { paddle, config } = view;
  const margin = WALL_THICKNESS + paddle.width / 2;
  const quarryX = whim === undefined ? quarryOf(view) : whim * config.width;
  const widest = daring * (1 - (whim ?? 0) * WHIM_SHARE);
  let best = { stance: x, worth: -Infinity };
  for (let shot = -SHOTS_A_SIDE; shot <= SHOTS_A_SIDE; shot++) {
    const offset = (widest * shot) / SHOTS_A_SIDE;
    const stance = x - offset * reachOf(paddle);
    if (stance < margin || stance > config.width - margin) continue;
    const worth = worthOfShot(view, x, offset, quarryX);
    if (worth > best.worth) best = { stance, worth };
  }
  return best.stance;
}
