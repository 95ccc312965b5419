import { ticksIn } from '../../../engine/time.ts';
import { ROBOTS, type RobotKind } from './robot-kinds.ts';
import type { LastStandState } from './state.ts';

const ONSLAUGHT_ROBOT_SCALE = 100;
/** A boss's shots and helpers never run out, so they pay only for this long. */
const PAID_FIGHT_TICKS = ticksIn(90);

/** Adds points as they stand, and returns them. */
export function addPoints(state: LastStandState, points: number): number {
  state.score += points;
  state.peakScore = Math.max(state.peakScore, state.score);
  return points;
}

/** Adds points times the combo, and returns what they came to. */
export function earn(state: LastStandState, points: number): number {
  const isStalling = state.phase === 'boss' && state.phaseTicks > PAID_FIGHT_TICKS;
  return addPoints(state, isStalling ? 0 : points * state.combo.multiplier);
}

export function earnForRobot(state: LastStandState, kind: RobotKind): number {
  return earn(state, ROBOTS[kind].points * (state.mode === 'classic' ? 1 : ONSLAUGHT_ROBOT_SCALE));
}
