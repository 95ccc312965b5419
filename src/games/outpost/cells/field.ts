// Everything that stands on the ground, from the back.
import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import type { Side } from '../rules/components.ts';
import { type Entity, radiusOf } from '../rules/entity.ts';
import { isAlien } from '../rules/sides.ts';
import type { World } from '../rules/state.ts';
import { buildingOf, companionOf, entitiesWith, playerOf } from '../rules/world.ts';
import { drawAlien } from './aliens.ts';
import { drawLaboratory, drawShip } from './buildings.ts';
import { drawCompanion, drawExplorer, drawOutline, hasOutline } from './crew.ts';
import type { Effects } from './effects.ts';
import { drawPickup } from './pickups.ts';
import { drawShot } from './shots.ts';
import type { Stage } from './stage.ts';
import { drawWarnings } from './warnings.ts';

type Placer = (entity: Entity) => Point;

/** In pixels from an alien's edge. From here on, its sprite touches the explorer's. */
const SCRUM_DISTANCE = 20;

/** `distance` is in pixels from an alien's edge. */
export function isAlienNear({ entities }: World, place: Point, distance: number): boolean {
  return entities.some(
    (other) => isAlien(other) && distanceBetween(other.position, place) - radiusOf(other) < distance,
  );
}

/** What lies flat, or never moves. */
export function drawFixtures(stage: Stage, world: World): void {
  drawWarnings(stage, entitiesWith(world, 'warning'));
  drawLaboratory(stage, buildingOf(world, 'laboratory').position);
  drawShip(stage, world, buildingOf(world, 'ship').position);
}

/** What a banner may cover. */
export function drawBystanders(stage: Stage, world: World, effects: Effects, placeOf: Placer): void {
  const { entities } = world;
  effects.draw(stage, 'rings');
  effects.draw(stage, 'ghosts');
  for (const { powerUp, position } of entities) if (powerUp) drawPickup(stage, powerUp.kind, position);
  effects.draw(stage, 'blasts');
  const companion = companionOf(world);
  if (world.phase !== 'leaving') drawCompanion(stage, companion, placeOf(companion));
}

function drawShots(stage: Stage, { entities }: World, sides: readonly Side[]): void {
  for (const { shot, position } of entities)
    if (shot && sides.includes(shot.side)) drawShot(stage, shot, position);
}

/** Nothing hides the player but the shots that must be dodged. */
export function drawFighters(stage: Stage, world: World, effects: Effects, placeOf: Placer): void {
  const { entities } = world;
  const explorer = playerOf(world);
  for (const entity of entities.toSorted((a, b) => placeOf(a).y - placeOf(b).y)) {
    const alien = entity.enemy ?? entity.boss;
    if (alien) drawAlien(stage, entity, alien, placeOf(entity));
  }
  effects.draw(stage, 'debris');
  effects.draw(stage, 'sparks');
  effects.draw(stage, 'words');
  drawShots(stage, world, ['crew']);
  const wouldBlend =
    stage.surface.capabilities.colours === 'none' || isAlienNear(world, explorer.position, SCRUM_DISTANCE);
  if (world.phase !== 'leaving' && hasOutline(explorer, wouldBlend))
    drawOutline(stage, explorer, placeOf(explorer));
  if (world.phase !== 'leaving') drawExplorer(stage, explorer, placeOf(explorer));
  drawShots(stage, world, ['aliens', 'planet']);
}
