// One tick, in the order that things happen.
import { flyUfo } from './boss.ts';
import { stepBoss } from './bosses/fight.ts';
import { moveCapsules } from './capsules.ts';
import { ageTimers } from './collecting.ts';
import { countDownToDescent } from './descent.ts';
import type { Emit } from './events.ts';
import { carryHeldBalls, launchBalls, moveBalls, recallStrays } from './flight.ts';
import { ageWall } from './healing.ts';
import { type BricksInput, IDLE } from './input.ts';
import { workLasers } from './lasers.ts';
import { workLightning } from './lightning.ts';
import { MODES } from './modes.ts';
import { movePaddle } from './paddle.ts';
import { clearLevel, loseRally, offerToMoveOn, skipLevel, waitForNextLevel } from './progress.ts';
import type { BricksState } from './state.ts';

function isCleared({ wall, ufo, boss, feed }: BricksState): boolean {
  return boss ? boss.health === 0 : wall.breakable === 0 && !ufo && !feed;
}

function play(state: BricksState, input: BricksInput, emit: Emit): void {
  const { hasLightning, recallsBalls, moveOnShare } = MODES[state.mode];
  ageTimers(state, emit);
  moveCapsules(state, emit);
  carryHeldBalls(state);
  if (input.launch) launchBalls(state, emit);
  workLasers(state, input.fire === 1, emit);
  moveBalls(state, emit);
  if (state.boss) stepBoss(state, state.boss, emit);
  if (state.ending) return;
  if (recallsBalls) recallStrays(state, emit);
  if (hasLightning && !state.boss) workLightning(state, emit);
  if (moveOnShare) offerToMoveOn(state, moveOnShare, emit);

  // Clearing comes first: a last brick broken as the last ball falls costs no life.
  if (isCleared(state)) clearLevel(state, emit);
  else if (state.balls.length === 0) loseRally(state, 'ball', emit);
  if (state.ending || state.phase === 'cleared') return;

  if (state.ufo) flyUfo(state, state.ufo, emit);
  if (!state.hasLaunched) return;
  ageWall(state.wall, emit);
  if (state.descentTotal > 0) countDownToDescent(state, emit);
}

export function step(state: BricksState, inputs: readonly BricksInput[], emit: Emit): void {
  const input = inputs[0] ?? IDLE;
  state.ticks += 1;
  movePaddle(state, input);
  // Endless has no level to skip to.
  if (input.skip && !state.feed) skipLevel(state, emit);
  else if (state.phase === 'cleared') waitForNextLevel(state, emit);
  else play(state, input, emit);
}
