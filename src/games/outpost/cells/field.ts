// Everything that stands on the ground, from the back.
import type { Point } from '../../../engine/geometry.ts';
import type { Entity } from '../rules/entity.ts';
import type { World } from '../rules/state.ts';
import { buildingOf, companionOf, playerOf } from '../rules/world.ts';
import { drawAlien } from './aliens.ts';
import { drawLaboratory, drawShip } from './buildings.ts';
import { drawCompanion, drawExplorer } from './crew.ts';
import type { Effects } from './effects.ts';
import { drawPickup } from './pickups.ts';
import { drawShot } from './shots.ts';
import type { Stage } from './stage.ts';
import { drawWarning } from './warnings.ts';

type Placer = (entity: Entity) => Point;

/** What lies flat, or never moves. */
export function drawFixtures(stage: Stage, world: World): void {
  for (const { warning, position } of world.entities) if (warning) drawWarning(stage, warning, position);
  drawLaboratory(stage, buildingOf(world, 'laboratory').position);
  drawShip(stage, world, buildingOf(world, 'ship').position);
}

/** Nothing hides the player but the shots that must be dodged. */
export function drawActors(stage: Stage, world: World, effects: Effects, placeOf: Placer): void {
  const { entities } = world;
  effects.draw(stage, 'rings');
  effects.draw(stage, 'ghosts');
  for (const { powerUp, position } of entities) if (powerUp) drawPickup(stage, powerUp.kind, position);
  effects.draw(stage, 'blasts');
  const isAboard = world.phase === 'leaving';
  const [explorer, companion] = [playerOf(world), companionOf(world)];
  if (!isAboard) drawCompanion(stage, companion, placeOf(companion));
  for (const entity of entities.toSorted((a, b) => placeOf(a).y - placeOf(b).y)) {
    const alien = entity.enemy ?? entity.boss;
    if (alien) drawAlien(stage, entity, alien, placeOf(entity));
  }
  effects.draw(stage, 'debris');
  effects.draw(stage, 'sparks');
  effects.draw(stage, 'words');
  if (!isAboard) drawExplorer(stage, explorer, placeOf(explorer));
  for (const { shot, position } of entities) if (shot) drawShot(stage, shot, position);
}
