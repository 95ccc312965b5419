import { clamp, type Point } from '../../../engine/geometry.ts';
import type { Contact } from '../../../engine/sweep.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/time.ts';
import { MAX_SIDEWAYS, steer } from './ball.ts';
import { BOMB_SIZE, centreOf, middleOf, shieldRow, UFO_SIZE, WALL_THICKNESS } from './board.ts';
import { endRun, loseLife } from './ending.ts';
import type { Emit } from './events.ts';
import { landsOn } from './paddle.ts';
import { layShieldsDueAt } from './shields.ts';
import type { Ball, BricksState, Ufo } from './state.ts';
import { ballOverlaps, bricksOf, removeBrick } from './wall.ts';

const HIT_POINTS = 1;
/** The UFO stays this many columns from the board's edge, so it never pins a ball to a wall. */
const SIDE_MARGIN = WALL_THICKNESS + 2;
/** The most of a heading that stays sideways after meeting the UFO's rim. */
const RIM_SIDEWAYS = 0.35;

/** It takes the place of any of the arena's bricks in the rows that it flies along. */
export function summonUfo(state: BricksState): void {
  const { config, wall } = state;
  const y = config.ufo_padding;
  for (const brick of bricksOf(wall)) {
    if (brick.y >= y && brick.y < shieldRow(config)) removeBrick(wall, brick);
  }
  const x = (config.width - UFO_SIZE.width) / 2;
  state.ufo = { x, y, ...UFO_SIZE, health: config.ufo_lives, bombTicks: ticksIn(config.bomb_interval) };
}

/** The hull is curved: a ball slides off the dome or past the rim, and does not rattle against a wall. */
function glanceOff(ufo: Ufo, ball: Ball, axis: Contact['axis']): void {
  if (axis === 'x') steer(ball, clamp(ball.dx, -RIM_SIDEWAYS, RIM_SIDEWAYS), ball.dy);
  else if (ball.y < ufo.y) steer(ball, ball.dx < 0 ? -MAX_SIDEWAYS : MAX_SIDEWAYS, ball.dy);
}

export function hitUfo(state: BricksState, ufo: Ufo, ball: Ball, axis: Contact['axis'], emit: Emit): void {
  glanceOff(ufo, ball, axis);
  ufo.health -= 1;
  state.score += HIT_POINTS;
  emit({ type: 'ufo-hit', x: ball.x, y: ball.y, health: ufo.health, points: HIT_POINTS });
  if (ufo.health > 0) {
    layShieldsDueAt(state, ufo.health, emit);
  } else {
    emit({ type: 'ufo-down', ...centreOf(ufo) });
    endRun(state, 'ufo-down', emit);
  }
}

/** It waits for a ball that is in its way. */
function followPaddle({ config, paddle, balls }: BricksState, ufo: Ufo): void {
  const speed = config.ufo_speed / TICKS_PER_SECOND;
  const step = clamp(middleOf(paddle) - middleOf(ufo), -speed, speed);
  const from = ufo.x;
  ufo.x = clamp(from + step, SIDE_MARGIN, config.width - SIDE_MARGIN - ufo.width);
  for (const ball of balls) if (ballOverlaps(ball, ufo)) ufo.x = from;
}

function countDownToBomb(state: BricksState, ufo: Ufo, emit: Emit): void {
  ufo.bombTicks -= 1;
  if (ufo.bombTicks > 0) return;
  ufo.bombTicks = ticksIn(state.config.bomb_interval);
  const bomb = { x: centreOf(ufo).x, y: ufo.y + ufo.height };
  state.bombs.push(bomb);
  emit({ type: 'bomb-drop', ...bomb });
}

function burst(state: BricksState, bomb: Point): void {
  state.bombs = state.bombs.filter((other) => other !== bomb);
}

/** A bomb that misses bursts level with the paddle, so the way past it is soon clear. */
function moveBombs(state: BricksState, emit: Emit): void {
  if (state.bombs.length === 0) return;
  const drop = state.config.bomb_speed / TICKS_PER_SECOND;
  for (const bomb of state.bombs) {
    bomb.y += drop;
    if (!state.ending && landsOn(state.paddle, bomb, BOMB_SIZE, drop)) {
      emit({ type: 'bomb-hit', ...bomb });
      loseLife(state, 'bomb', emit);
    } else if (bomb.y >= centreOf(state.paddle).y) {
      emit({ type: 'bomb-miss', ...bomb });
    } else {
      continue;
    }
    burst(state, bomb);
  }
}

export function flyUfo(state: BricksState, ufo: Ufo, emit: Emit): void {
  followPaddle(state, ufo);
  if (state.phase === 'playing') countDownToBomb(state, ufo, emit);
  moveBombs(state, emit);
}
