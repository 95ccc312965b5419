// A ball's life: served, launched, bounced and lost.
import { clamp, type Point } from '../../../engine/geometry.ts';
import { isActive } from '../../../engine/power-ups.ts';
import { pick, randomBetween } from '../../../engine/random.ts';
import { sweep } from '../../../engine/sweep.ts';
import { ticksIn } from '../../../engine/time.ts';
import { ballSpeed, carry, hold, MAX_SIDEWAYS, offsetOnPaddle, steer, UP } from './ball.ts';
import { BALL_SIZE } from './board.ts';
import { hitUfo } from './boss.ts';
import { type Blow, smashBrick, strikeBrick } from './damage.ts';
import type { Emit } from './events.ts';
import { advance, firstObstacle, motionOf, type Obstacle, rebound } from './obstacles.ts';
import type { Ball, Brick, BricksState } from './state.ts';
import { ballOverlaps, bricksOverlapping } from './wall.ts';

/** A ball with no room to move rests for the remainder of the tick, after this many bounces. */
const MAX_BOUNCES_A_TICK = 24;
/** How much of its sideways heading a deflection changes: enough to leave any loop. */
const DEFLECTION = { min: 0.2, max: 0.6 };

function blowOf(state: BricksState, ball: Ball, brick: Brick, cause: Blow['cause']): Blow {
  const x = clamp(ball.x, brick.x, brick.x + brick.width);
  const y = clamp(ball.y, brick.y, brick.y + brick.height);
  return { x, y, cause, drift: ball.dx * ballSpeed(state) };
}

export function launchBalls(state: BricksState, emit: Emit): void {
  for (const ball of state.balls) {
    if (ball.grip === null) continue;
    ball.grip = null;
    state.phase = 'playing';
    state.hasLaunched = true;
    emit({ type: 'launch', x: ball.x, y: ball.y });
    // Bricks on their last row can hang over the paddle. A ball launched among them bursts out.
    for (const brick of bricksOverlapping(state.wall, ball)) {
      smashBrick(state, brick, blowOf(state, ball, brick, 'ball'), emit);
    }
  }
}

/** A paddle that slides into a falling ball saves it too, so a near miss goes the player's way. */
function timeToPaddle({ paddle }: BricksState, ball: Ball, motion: Point): number | undefined {
  if (motion.y <= 0 || ball.y + motion.y + BALL_SIZE.height < paddle.y) return undefined;
  return ballOverlaps(ball, paddle) ? 0 : sweep(ball, BALL_SIZE, motion, paddle)?.time;
}

function meetPaddle(state: BricksState, ball: Ball, emit: Emit): void {
  const { ball_speedup, ball_top_multiplier } = state.config;
  const offset = offsetOnPaddle(state, ball);
  ball.idleTicks = 0;
  state.streak = 0;
  state.pace = Math.min(state.pace + ball_speedup, ball_top_multiplier);
  if (isActive(state, 'G')) {
    hold(state, ball, offset);
    emit({ type: 'grab', x: ball.x, y: ball.y });
  } else {
    steer(ball, offset * MAX_SIDEWAYS, UP);
    emit({ type: 'paddle-bounce', x: ball.x, y: ball.y, offset });
  }
}

function meetObstacle(state: BricksState, ball: Ball, obstacle: Obstacle, emit: Emit): void {
  if (obstacle.type === 'wall') {
    const flank = ball.dx < 0 ? 'left' : 'right';
    emit({ type: 'wall-bounce', x: ball.x, y: ball.y, side: obstacle.contact.axis === 'x' ? flank : 'top' });
    rebound(ball, obstacle);
  } else if (obstacle.type === 'ufo') {
    ball.idleTicks = 0;
    rebound(ball, obstacle);
    hitUfo(state, obstacle.box, ball, obstacle.contact.axis, emit);
  } else if (isActive(state, 'T')) {
    ball.idleTicks = 0;
    smashBrick(state, obstacle.box, blowOf(state, ball, obstacle.box, 'thru'), emit);
  } else {
    const didDamage = strikeBrick(state, obstacle.box, blowOf(state, ball, obstacle.box, 'ball'), emit);
    if (didDamage) ball.idleTicks = 0;
    rebound(ball, obstacle);
  }
}

function fly(state: BricksState, ball: Ball, speed: number, emit: Emit): void {
  let distance = speed;
  for (let bounces = 0; bounces < MAX_BOUNCES_A_TICK; bounces++) {
    const motion = motionOf(ball, distance);
    const obstacle = firstObstacle(state, ball, motion);
    const paddleTime = timeToPaddle(state, ball, motion);
    const time = Math.min(obstacle?.contact.time ?? 1, paddleTime ?? 1);
    advance(ball, motion, time);
    if (time === paddleTime) meetPaddle(state, ball, emit);
    else if (obstacle) meetObstacle(state, ball, obstacle, emit);
    else return;
    if (ball.grip !== null || state.ending) return;
    distance *= 1 - time;
  }
}

function deflect({ random }: BricksState, ball: Ball, emit: Emit): void {
  const turn = pick(random, [-1, 1]) * randomBetween(random, DEFLECTION.min, DEFLECTION.max);
  const hasRoom = Math.abs(ball.dx + turn) <= MAX_SIDEWAYS;
  steer(ball, hasRoom ? ball.dx + turn : ball.dx - turn, ball.dy);
  ball.idleTicks = 0;
  emit({ type: 'deflect', x: ball.x, y: ball.y });
}

export function carryHeldBalls(state: BricksState): void {
  for (const ball of state.balls) if (ball.grip !== null) carry(state, ball, ball.grip);
}

export function moveBalls(state: BricksState, emit: Emit): void {
  const speed = ballSpeed(state);
  const patience = ticksIn(state.config.deflect_delay);
  const bottom = state.config.height + BALL_SIZE.height / 2;
  for (const ball of state.balls) {
    if (ball.grip !== null) continue;
    ball.idleTicks += 1;
    fly(state, ball, speed, emit);
    if (ball.idleTicks >= patience) deflect(state, ball, emit);
    if (ball.y <= bottom) continue;
    emit({ type: 'ball-lost', x: ball.x, y: ball.y });
    state.balls = state.balls.filter((other) => other !== ball);
  }
}
