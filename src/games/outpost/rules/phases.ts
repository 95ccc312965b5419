import { isThreatened, markBoss, muster, reinforce } from './arrivals.ts';
import { defeat } from './defeat.ts';
import type { Entity } from './entity.ts';
import { stow } from './errands.ts';
import type { Emit } from './events.ts';
import { land } from './landing.ts';
import { PLANET_IDS, planetNumber } from './planets.ts';
import type { Phase, World } from './state.ts';
import { mapOf } from './terrain/generate.ts';
import { POINTS } from './tuning.ts';
import { PACING, WAVES_PER_PLANET } from './waves.ts';
import { playerOf, remove } from './world.ts';

function enter(world: World, phase: Phase): void {
  world.phase = phase;
  world.phaseTicks = 0;
}

function beginWave(world: World, emit: Emit): void {
  enter(world, 'wave');
  world.wave += 1;
  muster(world);
  emit({ type: 'wave-began', wave: world.wave, enemies: world.reserves.length });
}

function directLanding(world: World, emit: Emit): void {
  if (world.phaseTicks === 1) emit({ type: 'landed', planet: world.planet });
  if (world.phaseTicks >= PACING.landingTicks) beginWave(world, emit);
}

function directWave(world: World, emit: Emit): void {
  if (world.reserves.length > 0) {
    reinforce(world, emit);
  } else if (!isThreatened(world)) {
    const points = POINTS.wave * world.wave;
    enter(world, 'lull');
    world.score += points;
    world.isBossDue = world.wave % WAVES_PER_PLANET === 0;
    emit({ type: 'wave-cleared', wave: world.wave, points });
  }
}

function directLull(world: World, emit: Emit): void {
  if (world.phaseTicks < PACING.lullTicks) return;
  if (!world.isBossDue) {
    beginWave(world, emit);
    return;
  }
  enter(world, 'boss');
  world.isBossDue = false;
  markBoss(world, emit);
}

function keepsBossFightOn({ boss, warning, isGone }: Entity): boolean {
  return !isGone && (boss !== null || warning?.kind === 'arrival');
}

/** A boss takes its brood and their attacks with it. */
function directBoss(world: World, emit: Emit): void {
  if (world.entities.some(keepsBossFightOn)) return;
  for (const entity of world.entities) {
    if (entity.enemy && !entity.isGone) defeat(world, entity, emit);
    if (entity.shot || entity.warning) remove(entity);
  }
  if (world.mode === 'survival') {
    enter(world, 'lull');
    return;
  }
  const points = POINTS.planet * planetNumber(world.planet);
  enter(world, 'cleared');
  world.score += points;
  emit({ type: 'planet-cleared', planet: world.planet, points });
}

/** The companion gathers what is still lying, so that nobody has to wait for it. */
export function liftOff(world: World, ship: Entity, emit: Emit): void {
  for (const entity of world.entities) {
    stow(world, entity, emit);
    if (entity.shot || entity.warning) remove(entity);
  }
  enter(world, 'leaving');
  emit({ type: 'lift-off', ...ship.position });
}

function directLeaving(world: World, emit: Emit): void {
  if (world.phaseTicks < PACING.leavingTicks) return;
  const next = PLANET_IDS[planetNumber(world.planet)];
  if (next) {
    land(world, next, mapOf(world.seed, next));
    return;
  }
  world.score += playerOf(world).player.lives * POINTS.lifeLeft;
  world.outcome = 'won';
  emit({ type: 'won' });
}

const DIRECTORS: Readonly<Record<Phase, typeof directWave | null>> = {
  landing: directLanding,
  wave: directWave,
  lull: directLull,
  boss: directBoss,
  cleared: null,
  leaving: directLeaving,
};

export function direct(world: World, emit: Emit): void {
  world.ticks += 1;
  world.phaseTicks += 1;
  DIRECTORS[world.phase]?.(world, emit);
}
