import { ticksIn } from '../../../engine/time.ts';
import { BRICKS } from './brick-kinds.ts';
import type { Emit } from './events.ts';
import type { Brick, Wall } from './state.ts';
import { bricksOf, sightOf } from './wall.ts';

export const HEAL_SECONDS = 4;

function isHurt({ kind, strength }: Brick): boolean {
  const { heals, wear } = BRICKS[kind];
  return heals === true && strength < (wear?.length ?? 0);
}

function awaitHealing(wall: Wall, brick: Brick): void {
  wall.healsAt = Math.min(wall.healsAt ?? Infinity, brick.healsAt);
}

/** Starts a hurt healer's wait afresh. Any other brick is left as it is. */
export function startHealing(wall: Wall, brick: Brick): void {
  if (!isHurt(brick)) return;
  brick.healsAt = wall.age + ticksIn(HEAL_SECONDS);
  awaitHealing(wall, brick);
}

/** It reads the grid only on a tick when some brick may be due. */
export function ageWall(wall: Wall, emit: Emit): void {
  wall.age += 1;
  if (wall.healsAt === null || wall.age < wall.healsAt) return;
  wall.healsAt = null;
  for (const brick of bricksOf(wall).filter(isHurt)) {
    if (brick.healsAt > wall.age) {
      awaitHealing(wall, brick);
      continue;
    }
    brick.strength += 1;
    wall.edits += 1;
    startHealing(wall, brick);
    emit({ type: 'brick-heal', ...sightOf(brick) });
  }
}
