import type { Point } from '../../../engine/geometry.ts';
import { headingAt } from '../../../engine/heading.ts';
import { randomBetween } from '../../../engine/random.ts';
import { BOSSES } from './aliens/boss-kinds.ts';
import { ENEMIES } from './aliens/enemy-kinds.ts';
import type { Entity } from './entity.ts';
import type { Emit, Victim } from './events.ts';
import { makeDrop } from './pickups.ts';
import { nearestFooting } from './places.ts';
import { MATERIALS, type Material } from './power-up-kinds.ts';
import type { World } from './state.ts';
import { BOSS_DROPS, BROOD_BOUNTY_TICKS, DROP_CHANCES } from './tuning.ts';
import { register, remove } from './world.ts';

const BOSS_DROP_RADIUS = 18;

export function victimKind({ enemy, boss, player }: Entity): Victim {
  return enemy?.kind ?? boss?.kind ?? (player ? 'player' : 'other');
}

function drop(world: World, kind: Material, place: Point, emit: Emit): void {
  const { x, y } = register(world, makeDrop(kind), nearestFooting(world.terrain, place)).position;
  world.counts.dropped[kind] += 1;
  emit({ type: 'dropped', x, y, kind });
}

function dropByChance(world: World, place: Point, emit: Emit): void {
  let ticket = randomBetween(world.random, 0, 1);
  const kind = MATERIALS.find((material) => {
    ticket -= DROP_CHANCES[material];
    return ticket < 0;
  });
  if (kind) drop(world, kind, place, emit);
}

function dropInRing(world: World, centre: Point, emit: Emit): void {
  const kinds = MATERIALS.flatMap((kind) => Array.from({ length: BOSS_DROPS[kind] }, () => kind));
  for (const [index, kind] of kinds.entries()) {
    const { x, y } = headingAt(index / kinds.length);
    drop(world, kind, { x: centre.x + x * BOSS_DROP_RADIUS, y: centre.y + y * BOSS_DROP_RADIUS }, emit);
  }
}

function paysBounty({ phase, phaseTicks }: World): boolean {
  return phase !== 'boss' || phaseTicks < BROOD_BOUNTY_TICKS;
}

/** Takes an alien off the map and scores it, with no drop. Returns the points. */
export function dismiss(world: World, victim: Entity): number {
  const { enemy, boss } = victim;
  const points =
    (enemy && paysBounty(world) ? ENEMIES[enemy.kind].score : 0) + (boss ? BOSSES[boss.kind].score : 0);
  remove(victim);
  world.score += points;
  world.counts.defeated += 1;
  return points;
}

/** Whoever or whatever dealt the blow, the points and the drops are the player's. */
export function defeat(world: World, victim: Entity, emit: Emit): void {
  const { id, position, enemy, boss } = victim;
  const points = dismiss(world, victim);
  emit({ type: 'defeated', x: position.x, y: position.y, id, victim: victimKind(victim), points });
  if (enemy && ENEMIES[enemy.kind].hasDrops && paysBounty(world)) dropByChance(world, position, emit);
  if (boss) dropInRing(world, position, emit);
}
