// The course of a run: from ball to ball, and from level to level.
import { endPowerUps } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';
import { serveBall } from './ball.ts';
import { summonUfo } from './boss.ts';
import { calmBoss } from './bosses/attacks.ts';
import { DOWNFALL_TICKS, summonBoss } from './bosses/fight.ts';
import { restoreLasting } from './collecting.ts';
import { endRun, gainLives, loseLife } from './ending.ts';
import type { Emit } from './events.ts';
import { openFeed } from './feeding.ts';
import { layLevel } from './laying.ts';
import { isPlayable, levelOf } from './levels.ts';
import { MODES } from './modes.ts';
import { centrePaddle } from './paddle.ts';
import { POWER_UPS } from './power-ups.ts';
import type { BricksState } from './state.ts';
import { shareCleared } from './wall.ts';

function clearTheAir(state: BricksState): void {
  endPowerUps(POWER_UPS, state);
  state.balls = [];
  state.capsules = [];
  state.bolts = [];
  state.bombs = [];
  state.mark = null;
}

function serve(state: BricksState): void {
  const { ufo, boss } = state;
  clearTheAir(state);
  centrePaddle(state);
  state.phase = 'serving';
  state.pace = 1;
  state.streak = 0;
  state.quietTicks = 0;
  state.awayTicks = 0;
  if (ufo) ufo.bombTicks = ticksIn(state.config.bomb_interval);
  if (boss) calmBoss(boss);
  restoreLasting(state);
  serveBall(state);
}

export function setUpLevel(state: BricksState, index: number): void {
  state.level = index;
  const level = levelOf(state);
  state.wall = layLevel(state.config, level);
  state.speed = level.speed ?? 1;
  state.hasLaunched = false;
  state.canMoveOn = false;
  state.descentTotal = ticksIn(level.descentSeconds ?? 0);
  state.descentTicks = state.descentTotal;
  state.boss = level.boss ? summonBoss(state, level.boss) : null;
  if (state.feed) openFeed(state, state.feed);
  if (MODES[state.mode].endsWithUfo && index === state.levels.length - 1) summonUfo(state);
  serve(state);
}

/** The first level from this one on that play does not pass over. */
export function nextPlayable({ mode, levels }: BricksState, from: number): number | undefined {
  for (let index = from; index < levels.length; index++) {
    const level = levels[index];
    if (mode !== 'set' || (level && isPlayable(level))) return index;
  }
  return undefined;
}

function startNextLevel(state: BricksState, ending: 'completed' | 'skipped', emit: Emit): void {
  const level = nextPlayable(state, state.level + 1);
  if (level === undefined) {
    endRun(state, ending, emit);
    return;
  }
  setUpLevel(state, level);
  emit({ type: 'level-start', level, isBoss: state.ufo !== null || state.boss !== null });
}

export function clearLevel(state: BricksState, emit: Emit): void {
  clearTheAir(state);
  state.phase = 'cleared';
  state.pauseTicks = ticksIn(state.config.level_pause) + (state.boss ? DOWNFALL_TICKS : 0);
  emit({ type: 'level-clear', level: state.level });
  const lost = state.config.max_lives - state.lives;
  if (MODES[state.mode].restoresLives && lost > 0) gainLives(state, state.boss ? lost : 1, emit);
}

export function waitForNextLevel(state: BricksState, emit: Emit): void {
  state.pauseTicks -= 1;
  if (state.pauseTicks <= 0) startNextLevel(state, 'completed', emit);
}

/** Once made, the offer stands, whatever grows afterwards. */
export function offerToMoveOn(state: BricksState, share: number, emit: Emit): void {
  if (state.canMoveOn || shareCleared(state.wall) < share) return;
  state.canMoveOn = true;
  emit({ type: 'may-move-on' });
}

export function skipLevel(state: BricksState, emit: Emit): void {
  if (!state.canMoveOn) {
    state.hasSkipped = true;
    emit({ type: 'skip' });
    startNextLevel(state, 'skipped', emit);
  } else if (state.phase === 'cleared') {
    waitForNextLevel(state, emit);
  } else {
    emit({ type: 'move-on' });
    clearLevel(state, emit);
  }
}

/** Takes a life, and serves again if one is left. */
export function loseRally(state: BricksState, cause: 'ball' | 'overrun', emit: Emit): void {
  loseLife(state, cause, emit);
  if (state.ending) clearTheAir(state);
  else serve(state);
}
