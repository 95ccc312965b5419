// A ball's life: served, launched, flown and lost.
import type { Point } from '../../../engine/geometry.ts';
import { pick, randomBetween } from '../../../engine/random.ts';
import { sweep } from '../../../engine/sweep.ts';
import { ticksIn } from '../../../engine/time.ts';
import { ballSpeed, carry, hold, MAX_SIDEWAYS, steer } from './ball.ts';
import { BALL_SIZE, CELL_ASPECT, floorRow } from './board.ts';
import { blowOf, meetFloor, meetObstacle, meetPaddle } from './bounces.ts';
import { smashBrick } from './damage.ts';
import type { Emit } from './events.ts';
import { advance, firstObstacle, motionOf } from './obstacles.ts';
import { isOpenAir } from './open-air.ts';
import { isPaddleGone } from './paddle.ts';
import type { Ball, BricksState } from './state.ts';
import { ballOverlaps, bricksOverlapping } from './wall.ts';

/** A ball with no room to move rests for the remainder of the tick, after this many bounces. */
const MAX_BOUNCES_A_TICK = 24;
/** How much of its sideways heading a deflection changes: enough to leave any loop. */
const DEFLECTION = { min: 0.2, max: 0.6 };
/** Balls are recalled after so many times the `deflect_delay`. */
const DELAYS_TO_A_RECALL = 2;
/** Later than any share of a move. */
const NEVER = 2;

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
function timeToPaddle(state: BricksState, ball: Ball, motion: Point): number {
  const { paddle } = state;
  if (motion.y <= 0 || ball.y + motion.y + BALL_SIZE.height < paddle.y || isPaddleGone(state)) return NEVER;
  return ballOverlaps(ball, paddle) ? 0 : (sweep(ball, BALL_SIZE, motion, paddle)?.time ?? NEVER);
}

/** A Floor that appears too late for a ball's edge still saves it by its centre. */
function timeToFloor({ active, config }: BricksState, ball: Ball, motion: Point): number {
  if (!active.floor || motion.y <= 0 || ball.y > floorRow(config)) return NEVER;
  return Math.max(0, (floorRow(config) - BALL_SIZE.height / 2 - ball.y) / motion.y);
}

function flyAmongThings(state: BricksState, ball: Ball, speed: number, emit: Emit): void {
  let distance = speed;
  for (let bounces = 0; bounces < MAX_BOUNCES_A_TICK; bounces++) {
    const motion = motionOf(ball, distance);
    const obstacle = firstObstacle(state, ball, motion);
    const paddleTime = timeToPaddle(state, ball, motion);
    const floorTime = timeToFloor(state, ball, motion);
    const time = Math.min(obstacle?.contact.time ?? 1, paddleTime, floorTime);
    advance(ball, motion, time);
    if (time === paddleTime) meetPaddle(state, ball, emit);
    else if (time === floorTime) meetFloor(ball, emit);
    else if (obstacle) meetObstacle(state, ball, obstacle, emit);
    else return;
    if (ball.grip !== null || state.ending) return;
    distance *= 1 - time;
  }
}

function fly(state: BricksState, ball: Ball, speed: number, emit: Emit): void {
  const across = ball.dx * speed;
  const down = (ball.dy * speed) / CELL_ASPECT;
  if (isOpenAir(state, ball, across, down)) {
    ball.x += across;
    ball.y += down;
  } else {
    flyAmongThings(state, ball, speed, emit);
  }
}

function deflect({ random }: BricksState, ball: Ball, emit: Emit): void {
  const turn = pick(random, [-1, 1]) * randomBetween(random, DEFLECTION.min, DEFLECTION.max);
  const hasRoom = Math.abs(ball.dx + turn) <= MAX_SIDEWAYS;
  steer(ball, hasRoom ? ball.dx + turn : ball.dx - turn, ball.dy);
  ball.idleTicks = 0;
  emit({ type: 'deflect', x: ball.x, y: ball.y });
}

/** A deflection leaves any loop, but not a maze of walls, nor a chamber that has closed behind a ball. */
export function recallStrays(state: BricksState, emit: Emit): void {
  if (state.awayTicks < ticksIn(state.config.deflect_delay * DELAYS_TO_A_RECALL)) return;
  state.awayTicks = 0;
  for (const ball of state.balls) {
    if (ball.grip !== null) continue;
    const from = { x: ball.x, y: ball.y };
    ball.idleTicks = 0;
    hold(state, ball, ball.dx / 2);
    emit({ type: 'ball-thrown', x: ball.x, y: ball.y, from });
  }
}

export function carryHeldBalls(state: BricksState): void {
  for (const ball of state.balls) if (ball.grip !== null) carry(state, ball, ball.grip);
}

function loseBall(state: BricksState, ball: Ball, emit: Emit): void {
  emit({ type: 'ball-lost', x: ball.x, y: ball.y });
  state.balls = state.balls.filter((other) => other !== ball);
}

export function moveBalls(state: BricksState, emit: Emit): void {
  const speed = ballSpeed(state);
  const patience = ticksIn(state.config.deflect_delay);
  const bottom = state.config.height + BALL_SIZE.height / 2;
  let isAnyFlying = false;
  for (const ball of state.balls) {
    if (ball.grip !== null) continue;
    isAnyFlying = true;
    ball.idleTicks += 1;
    fly(state, ball, speed, emit);
    if (ball.idleTicks >= patience) deflect(state, ball, emit);
    if (ball.y > bottom) loseBall(state, ball, emit);
  }
  if (!isAnyFlying) return;
  state.quietTicks += 1;
  state.awayTicks += 1;
}
