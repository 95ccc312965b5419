import type { Point } from '../../../engine/geometry.ts';
import { doorstepOf } from './buildings.ts';
import { makeBody, makeHealth, type Player } from './components.ts';
import { type Blueprint, makeEntity, type PlayerEntity, square } from './entity.ts';
import type { Emit } from './events.ts';
import { FULL_MOVE, type OutpostInput } from './input.ts';
import { moveBody, setPoint, slide } from './physics.ts';
import type { World } from './state.ts';
import { startTimer } from './timers.ts';
import { BLASTER, DODGE, PLAYER } from './tuning.ts';
import { buildingOf } from './world.ts';

export function makePlayer(): Blueprint {
  return makeEntity('ground', square(PLAYER.size), {
    body: makeBody(PLAYER.speed),
    health: makeHealth(PLAYER.health),
    player: {
      lives: PLAYER.lives,
      charge: BLASTER.fullCharge,
      aim: { x: 1, y: 0 },
      restTicks: BLASTER.restTicks,
      strikeTicks: 0,
      dodgeTicks: 0,
      strikeCooldown: 0,
      dodgeCooldown: 0,
      graceTicks: 0,
    },
  });
}

/** Turns to face the way that an input points, and returns the share of full speed that it asks for. */
export function steer(facing: Point, { x, y }: OutpostInput): number {
  if (x === 0 && y === 0) return 0;
  const length = Math.sqrt(x * x + y * y);
  setPoint(facing, x / length, y / length);
  return Math.min(1, length / FULL_MOVE);
}

/** A roll keeps its heading and its speed, whatever the ground: it is the way out of a bog or a skid. */
function roll(world: World, hero: PlayerEntity): void {
  const { facing, velocity, speed } = hero.body;
  setPoint(velocity, facing.x * speed, facing.y * speed);
  slide(world.terrain, hero, facing.x * DODGE.speed, facing.y * DODGE.speed);
}

export function movePlayer(world: World, hero: PlayerEntity, input: OutpostInput, emit: Emit): void {
  const { player, body } = hero;
  const { facing } = body;
  const pace = player.dodgeTicks === 0 ? steer(facing, input) * body.speed : 0;
  if (input.dodge === 1 && player.dodgeCooldown === 0) {
    player.dodgeTicks = DODGE.rollTicks;
    player.dodgeCooldown = DODGE.cooldownTicks;
    emit({ type: 'dodge', ...hero.position, heading: { ...facing } });
  }
  if (player.dodgeTicks > 0) roll(world, hero);
  else moveBody(world, hero, facing.x * pace, facing.y * pace);
}

export function agePlayer(player: Player): void {
  if (player.strikeTicks > 0) player.strikeTicks -= 1;
  if (player.dodgeTicks > 0) player.dodgeTicks -= 1;
  if (player.strikeCooldown > 0) player.strikeCooldown -= 1;
  if (player.dodgeCooldown > 0) player.dodgeCooldown -= 1;
  if (player.graceTicks > 0) player.graceTicks -= 1;
  player.restTicks += 1;
  if (player.restTicks <= BLASTER.restTicks) return;
  player.charge = Math.min(BLASTER.fullCharge, player.charge + BLASTER.chargePerTick);
}

/** Stands the player somewhere, whole and at rest. */
export function restore({ position, body, health, player }: PlayerEntity, place: Point): void {
  setPoint(position, place.x, place.y);
  setPoint(body.velocity, 0, 0);
  setPoint(body.push, 0, 0);
  health.current = health.max;
  player.charge = BLASTER.fullCharge;
  player.dodgeTicks = 0;
}

export function loseLife(world: World, hero: PlayerEntity, emit: Emit): void {
  hero.player.lives -= 1;
  world.counts.livesLost += 1;
  emit({ type: 'life-lost', ...hero.position, livesLeft: hero.player.lives });
  if (hero.player.lives === 0) {
    world.outcome = 'lost';
    emit({ type: 'lost' });
    return;
  }
  restore(hero, doorstepOf(buildingOf(world, 'laboratory')));
  startTimer(hero, 'safety');
  emit({ type: 'returned', ...hero.position });
}
