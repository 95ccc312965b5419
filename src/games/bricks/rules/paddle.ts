import { type Box, clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/time.ts';
import { BALL_SIZE, middleOf, WALL_THICKNESS } from './board.ts';
import type { Config } from './config.ts';
import { type BricksInput, FULL_MOVE, POINTER_STEPS_PER_COLUMN } from './input.ts';
import type { BricksState } from './state.ts';

const HELD_TAPS_PER_SECOND = 15;
/** At a held key's speed, the paddle covers `paddle_speed` columns in this many ticks. */
export const TAP_TICKS = TICKS_PER_SECOND / HELD_TAPS_PER_SECOND;
/** How many times as fast as a held key the paddle chases the pointer. */
const POINTER_SPEEDUP = 3;

/** A Ghost Paddle is gone once it has been still for this long. */
export const GHOST_FADE_TICKS = ticksIn(0.4);

/** Whether it is a ghost that balls and capsules fall through. */
export function isPaddleGone(state: Pick<BricksState, 'active' | 'stillTicks'>): boolean {
  return state.active.ghost && state.stillTicks >= GHOST_FADE_TICKS;
}

/** In columns a tick. */
export function keySpeed(config: Config): number {
  return config.paddle_speed / TAP_TICKS;
}

function placePaddle({ paddle, config }: BricksState, left: number): void {
  paddle.x = clamp(left, WALL_THICKNESS, config.width - WALL_THICKNESS - paddle.width);
}

function steerPaddle(state: BricksState, { move, aim, x }: BricksInput): void {
  const { paddle } = state;
  const speed = keySpeed(state.config);
  if (aim) {
    const reach = speed * POINTER_SPEEDUP;
    const left = x / POINTER_STEPS_PER_COLUMN - paddle.width / 2;
    placePaddle(state, clamp(left, paddle.x - reach, paddle.x + reach));
  } else {
    placePaddle(state, paddle.x + (speed * move) / FULL_MOVE);
  }
}

export function movePaddle(state: BricksState, input: BricksInput): void {
  const from = state.paddle.x;
  if (!state.active.frozen) steerPaddle(state, input);
  state.stillTicks = state.paddle.x === from ? state.stillTicks + 1 : 0;
}

export function centrePaddle(state: BricksState): void {
  placePaddle(state, (state.config.width - state.paddle.width) / 2);
}

/** About its centre, as far as the walls allow. */
export function resizePaddle(state: BricksState, width: number): void {
  const centre = middleOf(state.paddle);
  state.paddle.width = width;
  placePaddle(state, centre - width / 2);
}

/** How far from the paddle's centre a ball's can be and still touch it, in columns. */
export function reachOf(paddle: Box): number {
  return (paddle.width + BALL_SIZE.width) / 2;
}

/** Whether something that has just fallen `drop` rows touched the paddle on the way, however fast. */
export function landsOn(paddle: Box, { x, y }: Point, size: Size, drop: number): boolean {
  const isLevel = y + size.height / 2 > paddle.y && y - drop - size.height / 2 < paddle.y + paddle.height;
  return isLevel && Math.abs(x - middleOf(paddle)) < (paddle.width + size.width) / 2;
}
