// Plays a stage's script.

import { countLeading } from '../../../engine/bisect.ts';
import type { Point } from '../../../engine/geometry.ts';
import { chance } from '../../../engine/random.ts';
import type { Emit } from './events.ts';
import { FIELD } from './field.ts';
import { FORMATIONS, type Formation, LETTERS } from './formations.ts';
import { heroInTurn, isStanding } from './hero.ts';
import { layPeril } from './perils.ts';
import type { PickupKind } from './pickup-kinds.ts';
import { ROBOTS, type RobotKind } from './robot-kinds.ts';
import type { Wave } from './scripts/cue.ts';
import { entryX, spawnRobot } from './spawn.ts';
import { stageAt } from './stages.ts';
import type { LastStandState } from './state.ts';

const COLUMN_WIDTH = 120;
const LANE_HEIGHT = 120;
export const MIDDLE_LANE = 4;

interface Member extends Point {
  readonly kind: RobotKind;
}

/** Its `x` is behind the leader, and its `y` below the middle of the field. */
function membersOf({ rows }: Formation, lane: number): Member[] {
  const topLane = lane - (rows.length - 1) / 2;
  const members: Member[] = [];
  for (const [row, letters] of rows.entries()) {
    const y = (topLane + row - MIDDLE_LANE) * LANE_HEIGHT;
    for (let column = 0; column < letters.length; column++) {
      const kind = LETTERS[letters.charAt(column)];
      if (kind) members.push({ kind, x: column * COLUMN_WIDTH, y });
    }
  }
  return members;
}

/** An upgrade suits whichever hero is furthest behind. */
function cargoOf({ heroes }: LastStandState, cargo: Wave['cargo']): PickupKind | null {
  if (cargo !== 'upgrade') return cargo ?? null;
  const [weakest] = heroes.filter(isStanding).sort((one, other) => one.weaponLevel - other.weaponLevel);
  return weakest?.weapon ?? null;
}

/** It keeps to its slowest robot's speed. Half of all waves come upside down, so no two runs are quite alike. */
export function sendWave(state: LastStandState, { formation, lane, cargo }: Omit<Wave, 'tick'>): void {
  const { path } = FORMATIONS[formation];
  const members = membersOf(FORMATIONS[formation], lane);
  const down = chance(state.random, 0.5) ? 1 : -1;
  const speed = Math.min(...members.map(({ kind }) => ROBOTS[kind].speed));
  const front = Math.max(...members.map(({ kind }) => entryX(kind)));
  const bearer = members.reduce((best, each) =>
    ROBOTS[each.kind].health >= ROBOTS[best.kind].health ? each : best,
  );
  for (const member of members) {
    const place = { x: front + member.x, y: FIELD.height / 2 + member.y * down };
    spawnRobot(state, member.kind, place, {
      path,
      speed,
      cargo: member === bearer ? cargoOf(state, cargo) : null,
    });
  }
}

/** Returns whether any of the script is still to come. */
export function playScript(state: LastStandState, emit: Emit): boolean {
  const now = state.phaseTicks - 1;
  const { script } = stageAt(state.level);
  const played = countLeading(script.length, (index) => (script[index]?.tick ?? now) < now);
  for (let index = played; index < script.length; index++) {
    const cue = script[index];
    if (cue?.tick !== now) return true;
    if ('peril' in cue) layPeril(state, cue.peril, heroInTurn(state, index + 1), emit);
    else sendWave(state, cue);
  }
  return false;
}
