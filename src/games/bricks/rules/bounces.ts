// What happens when a ball meets something.
import { clamp } from '../../../engine/geometry.ts';
import { chance, randomBetween } from '../../../engine/random.ts';
import type { Contact } from '../../../engine/sweep.ts';
import { ballSpeed, hold, MAX_SIDEWAYS, offsetOnPaddle, steer, UP } from './ball.ts';
import { hitUfo } from './boss.ts';
import { hitPart } from './bosses/fight.ts';
import { BRICKS } from './brick-kinds.ts';
import { type Blow, describe, smashBrick, strikeBrick } from './damage.ts';
import type { Emit } from './events.ts';
import { type Obstacle, rebound } from './obstacles.ts';
import type { Ball, Brick, BricksState } from './state.ts';

export const WEAK_MISS_CHANCE = 0.4;
/** The least of a heading that is sideways after scattering off an upright face, so the ball leaves it. */
const MIN_SCATTER = 0.2;

export function blowOf(state: BricksState, ball: Ball, brick: Brick, cause: Blow['cause']): Blow {
  const x = clamp(ball.x, brick.x, brick.x + brick.width);
  const y = clamp(ball.y, brick.y, brick.y + brick.height);
  return { x, y, cause, drift: ball.dx * ballSpeed(state), isExplosive: state.active.blast };
}

export function meetPaddle(state: BricksState, ball: Ball, emit: Emit): void {
  const { ball_speedup, ball_top_multiplier } = state.config;
  const offset = offsetOnPaddle(state, ball);
  ball.idleTicks = 0;
  state.awayTicks = 0;
  state.streak = 0;
  state.pace = Math.min(state.pace + ball_speedup, ball_top_multiplier);
  if (state.active.G) {
    hold(state, ball, offset);
    emit({ type: 'grab', x: ball.x, y: ball.y });
  } else {
    steer(ball, offset * MAX_SIDEWAYS, UP);
    emit({ type: 'paddle-bounce', x: ball.x, y: ball.y, offset });
  }
}

export function meetFloor(ball: Ball, emit: Emit): void {
  ball.dy = -ball.dy;
  emit({ type: 'floor-bounce', x: ball.x, y: ball.y });
}

/** Gives a ball that has just rebounded a random heading, still away from the face. */
function scatter({ random }: BricksState, ball: Ball, { axis }: Contact, emit: Emit): void {
  const sideways =
    axis === 'x'
      ? Math.sign(ball.dx) * randomBetween(random, MIN_SCATTER, MAX_SIDEWAYS)
      : randomBetween(random, -MAX_SIDEWAYS, MAX_SIDEWAYS);
  steer(ball, sideways, ball.dy);
  emit({ type: 'scatter', x: ball.x, y: ball.y });
}

function meetBrick(state: BricksState, ball: Ball, obstacle: Obstacle & { box: Brick }, emit: Emit): void {
  const { active } = state;
  const brick = obstacle.box;
  const { isBreakable, withstands, scatters } = BRICKS[brick.kind];
  if (active.T && !withstands?.includes('thru')) {
    ball.idleTicks = 0;
    smashBrick(state, brick, blowOf(state, ball, brick, 'thru'), emit);
    return;
  }
  const blow = blowOf(state, ball, brick, 'ball');
  if (active.weak && isBreakable && chance(state.random, WEAK_MISS_CHANCE)) {
    emit({ type: 'brick-shrug', ...describe(brick, blow) });
  } else if (strikeBrick(state, brick, blow, emit)) {
    ball.idleTicks = 0;
  }
  rebound(ball, obstacle);
  if (scatters || active.chaos) scatter(state, ball, obstacle.contact, emit);
}

function meetWall(state: BricksState, ball: Ball, wall: Obstacle, emit: Emit): void {
  const flank = ball.dx < 0 ? 'left' : 'right';
  emit({ type: 'wall-bounce', x: ball.x, y: ball.y, side: wall.contact.axis === 'x' ? flank : 'top' });
  rebound(ball, wall);
  if (state.active.chaos) scatter(state, ball, wall.contact, emit);
}

export function meetObstacle(state: BricksState, ball: Ball, obstacle: Obstacle, emit: Emit): void {
  if (obstacle.type === 'wall') {
    meetWall(state, ball, obstacle, emit);
  } else if (obstacle.type === 'brick') {
    meetBrick(state, ball, obstacle, emit);
  } else if (obstacle.type === 'ufo') {
    ball.idleTicks = 0;
    rebound(ball, obstacle);
    hitUfo(state, obstacle.box, ball, obstacle.contact.axis, emit);
  } else if (state.boss) {
    hitPart(state, state.boss, ball, obstacle.part, emit);
  }
}
