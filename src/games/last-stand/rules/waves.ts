// Plays a stage's script.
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
  return rows.flatMap((letters, row) =>
    [...letters].flatMap((letter, column) => {
      const kind = LETTERS[letter];
      return kind ? [{ kind, x: column * COLUMN_WIDTH, y: (topLane + row - MIDDLE_LANE) * LANE_HEIGHT }] : [];
    }),
  );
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
  let turn = 0;
  for (const cue of stageAt(state.level).script) {
    if (cue.tick > now) return true;
    turn += 1;
    if (cue.tick < now) continue;
    if ('peril' in cue) layPeril(state, cue.peril, heroInTurn(state, turn), emit);
    else sendWave(state, cue);
  }
  return false;
}
