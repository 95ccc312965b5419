// The course of a run: from ball to ball, and from level to level.
import { endPowerUps } from '../../../engine/power-ups.ts';
import { createRandom, pick, randomBetween } from '../../../engine/random.ts';
import { ticksIn } from '../../../engine/time.ts';
import { hold, UP } from './ball.ts';
import { paddleRow } from './board.ts';
import { summonUfo } from './boss.ts';
import { type Content, levelsOf } from './content.ts';
import { endRun, loseLife } from './ending.ts';
import type { Emit } from './events.ts';
import { centrePaddle } from './paddle.ts';
import { POWER_UPS } from './power-ups.ts';
import type { Ball, BricksState } from './state.ts';
import { buildWall } from './wall.ts';

/** How far off the paddle's centre a new ball sits, so that it leaves at a slant. */
const SERVE_OFFSET = { min: 0.15, max: 0.45 };

function clearTheAir(state: BricksState): void {
  endPowerUps(POWER_UPS, state);
  state.balls = [];
  state.capsules = [];
  state.bolts = [];
  state.bombs = [];
}

function serve(state: BricksState): void {
  const { random, ufo } = state;
  clearTheAir(state);
  centrePaddle(state);
  state.phase = 'serving';
  state.pace = 1;
  state.streak = 0;
  if (ufo) ufo.bombTicks = ticksIn(state.config.bomb_interval);
  const ball: Ball = { x: 0, y: 0, dx: 0, dy: UP, grip: null, idleTicks: 0 };
  hold(state, ball, pick(random, [-1, 1]) * randomBetween(random, SERVE_OFFSET.min, SERVE_OFFSET.max));
  state.balls.push(ball);
}

function setUpLevel(state: BricksState): void {
  state.wall = buildWall(state.config, state.levels[state.level]?.layout ?? []);
  state.hasLaunched = false;
  state.descentTicks = ticksIn(state.config.drop_interval);
  if (state.level === state.levels.length - 1) summonUfo(state);
  serve(state);
}

function noneActive(): BricksState['active'] {
  return {
    E: false,
    S: false,
    F: false,
    T: false,
    G: false,
    L: false,
    slow: false,
    floor: false,
    blast: false,
    'magnet-good': false,
    gold: false,
    frozen: false,
    dark: false,
    chaos: false,
    'magnet-bad': false,
    ghost: false,
    weak: false,
  };
}

export function startRun(seed: number, content: Content): BricksState {
  const { config } = content;
  const state: BricksState = {
    random: createRandom(seed),
    outcome: 'unfinished',
    mode: 'classic',
    config,
    levels: levelsOf(content),
    level: 0,
    phase: 'serving',
    ending: null,
    ticks: 0,
    score: 0,
    lives: config.max_lives,
    hasSkipped: false,
    wall: buildWall(config, []),
    paddle: { x: 0, y: paddleRow(config), width: config.medium_paddle_size, height: 1 },
    balls: [],
    capsules: [],
    bolts: [],
    ufo: null,
    bombs: [],
    timers: [],
    active: noneActive(),
    mark: null,
    feed: null,
    speed: 1,
    canMoveOn: false,
    descentTotal: ticksIn(config.drop_interval),
    quietTicks: 0,
    stillTicks: 0,
    pace: 1,
    streak: 0,
    hasLaunched: false,
    descentTicks: 0,
    reloadTicks: 0,
    pauseTicks: 0,
  };
  setUpLevel(state);
  return state;
}

function startNextLevel(state: BricksState, emit: Emit): void {
  state.level += 1;
  setUpLevel(state);
  emit({ type: 'level-start', level: state.level, isBoss: state.ufo !== null });
}

export function clearLevel(state: BricksState, emit: Emit): void {
  clearTheAir(state);
  state.phase = 'cleared';
  state.pauseTicks = ticksIn(state.config.level_pause);
  emit({ type: 'level-clear', level: state.level });
}

export function waitForNextLevel(state: BricksState, emit: Emit): void {
  state.pauseTicks -= 1;
  if (state.pauseTicks <= 0) startNextLevel(state, emit);
}

export function skipLevel(state: BricksState, emit: Emit): void {
  state.hasSkipped = true;
  emit({ type: 'skip' });
  if (state.ufo) endRun(state, 'skipped', emit);
  else startNextLevel(state, emit);
}

export function loseLastBall(state: BricksState, emit: Emit): void {
  loseLife(state, 'ball', emit);
  if (state.ending) clearTheAir(state);
  else serve(state);
}
