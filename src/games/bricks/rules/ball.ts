import { clamp, type Point } from '../../../engine/geometry.ts';
import { pick, randomBetween } from '../../../engine/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { BALL_SIZE, middleOf, WALL_THICKNESS } from './board.ts';
import { reachOf } from './paddle.ts';
import type { Ball, BricksState } from './state.ts';
import { bricksOverlapping } from './wall.ts';

/** The most of a heading that may be sideways: 58 degrees from upright, so no ball crawls across. */
export const MAX_SIDEWAYS = 0.85;
/** With less than this sideways, a ball and its mirror image would fly as one. */
const NEARLY_UPRIGHT = 0.1;
const TWIN_NUDGE = 0.3;
const SLOW_BALL_MULTIPLIER = 0.65;
/** How far off the paddle's centre a new ball sits, so that it leaves at a slant. */
const SERVE_OFFSET = { min: 0.15, max: 0.45 };
/** How near a ball's centre comes to the edge of the board, in columns. */
export const SIDE_MARGIN = WALL_THICKNESS + BALL_SIZE.width / 2;

export const UP = -1;
export const DOWN = 1;

/** In columns a tick, a row counting as two. All balls share it. */
export function ballSpeed(state: BricksState): number {
  const { config, active } = state;
  const boost = active.F ? config.fast_ball_multiplier : 1;
  const brake = active.slow ? SLOW_BALL_MULTIPLIER : 1;
  return (config.ball_speed * state.pace * boost * brake * state.speed) / TICKS_PER_SECOND;
}

export function steer(ball: Ball, sideways: number, vertical: number): void {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  ball.dx = clamp(sideways, -MAX_SIDEWAYS, MAX_SIDEWAYS) + 0;
  ball.dy = Math.sign(vertical) * Math.sqrt(1 - ball.dx * ball.dx);
}

/** Where a place lies along the paddle, from -1 at its left end to 1 at its right. */
export function offsetOnPaddle({ paddle }: BricksState, { x }: Point): number {
  return clamp((x - middleOf(paddle)) / reachOf(paddle), -1, 1);
}

/** Keeps a held ball at its place on the paddle. */
export function carry({ paddle, config }: BricksState, ball: Ball, grip: number): void {
  ball.x = clamp(middleOf(paddle) + grip * reachOf(paddle), SIDE_MARGIN, config.width - SIDE_MARGIN);
  ball.y = paddle.y - BALL_SIZE.height / 2;
}

/** A held ball already heads the way that it will leave. */
export function hold(state: BricksState, ball: Ball, grip: number): void {
  ball.grip = grip;
  steer(ball, grip * MAX_SIDEWAYS, UP);
  carry(state, ball, grip);
}

/** Puts a new ball on the paddle. */
export function serveBall(state: BricksState): Ball {
  const { random } = state;
  const ball: Ball = { x: 0, y: 0, dx: 0, dy: UP, grip: null, idleTicks: 0 };
  hold(state, ball, pick(random, [-1, 1]) * randomBetween(random, SERVE_OFFSET.min, SERVE_OFFSET.max));
  state.balls.push(ball);
  return ball;
}

/** It leaves the paddle at once, unless bricks hang in its way: then it waits to be launched through them. */
export function addBall(state: BricksState): void {
  if (state.balls.length >= state.config.max_balls) return;
  const ball = serveBall(state);
  if (state.phase === 'playing' && bricksOverlapping(state.wall, ball).length === 0) ball.grip = null;
}

function twinOf(state: BricksState, ball: Ball): Ball {
  // A spread would give it another shape than the other balls', which slows every tick.
  const { x, y, dx, dy, grip, idleTicks } = ball;
  const twin: Ball = { x, y, dx, dy, grip, idleTicks };
  const nudge = ball.dx > 0 ? -TWIN_NUDGE : TWIN_NUDGE;
  const sideways = Math.abs(ball.dx) < NEARLY_UPRIGHT ? nudge : -ball.dx;
  if (ball.grip === null) steer(twin, sideways, ball.dy);
  else hold(state, twin, sideways / MAX_SIDEWAYS);
  return twin;
}

export function multiplyBalls(state: BricksState): void {
  const room = state.config.max_balls - state.balls.length;
  state.balls.push(...state.balls.slice(0, room).map((ball) => twinOf(state, ball)));
}
