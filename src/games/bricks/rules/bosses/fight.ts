// What the rest of the rules call. A boss is beaten when its `health` is 0.
import type { Point } from '../../../../engine/geometry.ts';
import { ticksIn } from '../../../../engine/time.ts';
import type { Emit } from '../events.ts';
import type { Ball, BricksState } from '../state.ts';
import { calmBoss, pressAttacks } from './attacks.ts';
import { strikePart } from './blows.ts';
import { firstPart, glanceOffPart, isSolid, partAround, wasClear } from './contact.ts';
import type { Boss, BossId, Part } from './state.ts';
import { BOSSES, phaseOf } from './table.ts';

/** What a beaten boss adds to the pause before the next level, so that it is seen to fall. */
export const DOWNFALL_TICKS = ticksIn(1.5);

/** For a level's start. The caller keeps it in the state. */
export function summonBoss(state: BricksState, id: BossId): Boss {
  const { health, muster, move } = BOSSES[id];
  const boss: Boss = {
    id,
    health,
    maxHealth: health,
    phase: 0,
    parts: [],
    attacks: [],
    ticks: 0,
    travel: 0,
    attackTicks: 0,
    volleys: 0,
    flinchTicks: 0,
    scorches: 0,
    knocks: 0,
  };
  const fight = { state, boss, emit: (): void => undefined };
  muster(fight);
  move(fight, phaseOf(boss));
  calmBoss(boss);
  return boss;
}

/** For a ball that has reached the part that `partInTheWay` found. It turns the ball, a Thru Ball too. */
export function hitPart(state: BricksState, boss: Boss, ball: Ball, part: Part, emit: Emit): void {
  glanceOffPart(ball, part);
  if (strikePart({ state, boss, emit }, part, ball, 'ball')) ball.idleTicks = 0;
}

/** For a bolt that is about to climb so many rows. Returns whether the boss stops it. */
export function shootBoss(state: BricksState, boss: Boss, bolt: Point, rows: number, emit: Emit): boolean {
  const met = firstPart(boss, bolt, { x: 0, y: -rows }, 0);
  if (!met) return false;
  strikePart({ state, boss, emit }, met.part, { x: bolt.x, y: bolt.y - rows * met.contact.time }, 'laser');
  return true;
}

/** Once a tick, after the balls have moved. A part that runs into a ball turns it, but never moves it. */
export function stepBoss(state: BricksState, boss: Boss, emit: Emit): void {
  if (boss.health === 0) return;
  const fight = { state, boss, emit };
  boss.ticks += 1;
  boss.flinchTicks = Math.max(0, boss.flinchTicks - 1);
  BOSSES[boss.id].move(fight, phaseOf(boss));
  for (const ball of state.balls) {
    const part = ball.grip === null ? partAround(boss, ball) : undefined;
    if (part && isSolid(boss) && wasClear(boss, ball)) hitPart(state, boss, ball, part, emit);
  }
  if (isSolid(boss)) pressAttacks(fight);
}
