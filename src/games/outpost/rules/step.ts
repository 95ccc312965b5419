import { moveAliens } from './aliens/index.ts';
import { arrive } from './arrivals.ts';
import { moveCompanion } from './companion.ts';
import { applyFromBelt, placeOrder } from './crafting.ts';
import type { Entity } from './entity.ts';
import type { Emit } from './events.ts';
import { workHazards } from './hazards.ts';
import { IDLE, type OutpostInput } from './input.ts';
import { closeLaboratory, interact } from './interaction.ts';
import { direct } from './phases.ts';
import { settle } from './physics.ts';
import { agePlayer, loseLife, movePlayer } from './player.ts';
import { moveShot } from './shots.ts';
import { crewOf } from './sides.ts';
import type { World } from './state.ts';
import { ageTimers } from './timers.ts';
import { ageWarning } from './warnings.ts';
import { workWeapons } from './weapons.ts';
import { playerOf, sweep } from './world.ts';

function moveAttacks(world: World, crew: readonly Entity[], emit: Emit): void {
  for (const entity of world.entities) {
    const { shot, warning } = entity;
    const attack = shot ?? warning;
    if (!attack || entity.isGone) continue;
    const targets = attack.side === 'aliens' ? crew : world.entities;
    if (shot) moveShot(world, entity, shot, targets, emit);
    else if (warning && ageWarning(world, entity, warning, targets, emit) && warning.brings) {
      arrive(world, warning.brings, entity.position, emit);
    }
  }
}

/** Last in a tick, so that an effect of 90 ticks acts in the tick that it is applied in, and in 89 more. */
function ageEntities(world: World, emit: Emit): void {
  for (const entity of world.entities) {
    const { body, health, powerUp } = entity;
    if (entity.isGone) continue;
    if (body) settle(world.terrain, entity, body);
    if (health && health.hurtTicks > 0) health.hurtTicks -= 1;
    if (powerUp) powerUp.age += 1;
    if (entity.timers.length > 0) ageTimers(entity, emit);
  }
}

function fight(world: World, input: OutpostInput, pilot: OutpostInput, emit: Emit): void {
  const hero = playerOf(world);
  if (input.use > 0) applyFromBelt(world, input.use, emit);
  movePlayer(world, hero, input, emit);
  workWeapons(world, hero, input, emit);
  moveCompanion(world, pilot, emit);
  const crew = crewOf(world);
  moveAttacks(world, crew, emit);
  moveAliens(world, crew, emit);
  workHazards(world, emit);
  ageEntities(world, emit);
  agePlayer(hero.player);
  if (hero.health.current === 0) loseLife(world, hero, emit);
}

export function step(world: World, inputs: readonly OutpostInput[], emit: Emit): void {
  const input = inputs[0] ?? IDLE;
  if (world.isLaboratoryOpen) {
    if (input.order > 0) placeOrder(world, input.order, emit);
    if (input.interact === 1) closeLaboratory(world, emit);
    return;
  }
  if (input.interact === 1 && world.phase !== 'leaving') interact(world, emit);
  if (world.isLaboratoryOpen) return;
  const pilot = world.mode === 'coop' ? (inputs[1] ?? IDLE) : IDLE;
  if (world.phase !== 'leaving') fight(world, input, pilot, emit);
  if (world.outcome === 'unfinished') direct(world, emit);
  sweep(world);
}
