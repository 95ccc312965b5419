// Everything that stands on the map or flies over it, from back to front.

import type { Standing } from '../../../../draw/canvas/layers.ts';
import { lightSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { distanceBetween } from '../../../../engine/heading.ts';
import { timerOf } from '../../../../engine/power-ups.ts';
import type { Entity } from '../../rules/entity.ts';
import { FRIENDLY_GLOB, HEAVY_BOLT, SHOT_LOOKS } from '../sprites/weapons.ts';
import { type Actor, isCrewOut, type Stage } from '../stage.ts';
import { markAlien, standAlien } from './alien.ts';
import { standCompanion } from './companion.ts';
import { standLaboratory, standPickup, standShip } from './fixtures.ts';
import { drawUnderPlayer } from './player.ts';

const SHOT_LIGHT_RADIUS = 9;
/** A bolt starts at the player's centre, and is seen once it has left the blaster. */
const MUZZLE_REACH = 12;

function stand(stage: Stage, entity: Entity): Standing | undefined {
  if (entity.powerUp) return standPickup(stage, entity, entity.powerUp);
  if (entity.interactable?.action === 'laboratory') return standLaboratory(stage, entity);
  if (entity.interactable?.action === 'ship') return standShip(stage, entity);
  return entity.companion && isCrewOut(stage) ? standCompanion(stage, entity, entity.companion) : undefined;
}

/** `props` are the planet's own things, which take their places among the actors. Returns all that it drew. */
export function drawActors(stage: Stage, props: readonly Standing[]): Actor[] {
  const standing: Actor[] = [...props];
  for (const entity of stage.nearby) {
    const alien = entity.enemy ?? entity.boss;
    const actor = alien ? standAlien(stage, entity, alien) : stand(stage, entity);
    if (actor) standing.push(actor);
  }
  drawUnderPlayer(stage);
  for (const thing of standing.sort((one, other) => one.y - other.y)) thing.draw();
  return standing;
}

export function drawMarks(stage: Stage): void {
  for (const entity of stage.nearby) {
    const alien = entity.enemy ?? entity.boss;
    if (alien) markAlien(stage, entity, alien);
  }
}

export function drawShots(stage: Stage): void {
  const shooter = stage.placeOf(stage.player);
  const crewShot = timerOf(stage.player, 'double-damage') ? HEAVY_BOLT : SHOT_LOOKS.bolt.sprite;
  for (const entity of stage.nearby) {
    if (!entity.shot) continue;
    const { kind, side, velocity } = entity.shot;
    const { sprite, colour } = SHOT_LOOKS[kind];
    const friendly = kind === 'bolt' ? crewShot : FRIENDLY_GLOB;
    const place = stage.placeOf(entity);
    if (kind === 'bolt' && distanceBetween(place, shooter) < MUZZLE_REACH) continue;
    stage.field.stamp(lightSprite(colour, SHOT_LIGHT_RADIUS), place);
    stage.field.stamp((side === 'crew' ? friendly : sprite)(velocity), place);
  }
}
