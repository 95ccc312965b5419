// What to leave the fight for, or to do while there is none.
import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import type { Entity } from '../rules/entity.ts';
import { isWalkable, tileAt } from '../rules/terrain/terrain.ts';
import { buildingOf } from '../rules/world.ts';
import { EIGHT_WAYS } from './course.ts';
import { chooseRecipe } from './recipes.ts';
import type { Find } from './sighting.ts';
import { isFighting, type Situation } from './situation.ts';

/** A thing to walk to and use, by its entity's id. */
export interface Errand extends Point {
  readonly id: number;
}

/**
 * How far it goes for Health, in pixels, when it has less than so much. One who crafts leaves most to the
 * companion; one who may not has nothing to save it for.
 */
const HUNGERS = {
  crafting: [
    { health: 35, distance: 200 },
    { health: 55, distance: 70 },
  ],
  plain: [
    { health: 45, distance: 320 },
    { health: 70, distance: 110 },
    { health: 90, distance: 45 },
  ],
};
/** Between fights it goes any distance for what the companion would never fetch, below this health. */
const TOP_UP_HEALTH = 75;
/** In a fight it calls at the laboratory only from this near, in pixels. */
const PASSING_BY = 60;
/** On its last life, it goes this far for another. */
const LAST_RESORT = 260;
/** It stands this far out from a wall, and this far from any drop, which the use key would take first. */
const DOOR = { gap: 8, clearance: 28 };

function healthToTake(situation: Situation, mayCraft: boolean): Find | undefined {
  const { hero, place, seen, view } = situation;
  const { current } = hero.health;
  const range =
    HUNGERS[mayCraft ? 'crafting' : 'plain'].find(({ health }) => current < health)?.distance ?? 0;
  const topsUp = current < TOP_UP_HEALTH && !isFighting(situation);
  let nearest: Find | undefined;
  let least = Infinity;
  for (const find of seen.finds) {
    if (find.kind !== 'health') continue;
    const distance = distanceBetween(place, find);
    const isFree = !mayCraft || (!find.isDrop && view.wave > 1);
    if (distance >= least || (distance > range && !(topsUp && isFree))) continue;
    nearest = find;
    least = distance;
  }
  return nearest;
}

function doorOf({ view, place, seen }: Situation, { id, position, scale }: Entity): Errand | undefined {
  let nearest: Errand | undefined;
  for (const side of EIGHT_WAYS) {
    const x = position.x + Math.round(side.x) * (scale.width / 2 + DOOR.gap);
    const y = position.y + Math.round(side.y) * (scale.height / 2 + DOOR.gap);
    const door = { id, x, y };
    if (nearest && distanceBetween(place, door) >= distanceBetween(place, nearest)) continue;
    const isCluttered = seen.finds.some((find) => distanceBetween(find, door) < DOOR.clearance);
    if (!isCluttered && isWalkable(tileAt(view.terrain, door))) nearest = door;
  }
  return nearest;
}

function shopping(situation: Situation): Errand | undefined {
  const { view, hero, place } = situation;
  const { lives } = hero.player;
  const recipe = chooseRecipe(view, lives);
  const door = recipe && doorOf(situation, buildingOf(view, 'laboratory'));
  if (!door || !isFighting(situation)) return door;
  const range = recipe === 'extra-life' && lives === 1 ? LAST_RESORT : PASSING_BY;
  return distanceBetween(place, door) < range ? door : undefined;
}

function boarding(situation: Situation): Errand | undefined {
  const { view } = situation;
  return view.phase === 'cleared' ? doorOf(situation, buildingOf(view, 'ship')) : undefined;
}

export function chooseErrand(situation: Situation, mayCraft: boolean): Errand | undefined {
  // Landing restores health, so none is wanted once a planet is cleared.
  const health = situation.view.phase === 'cleared' ? undefined : healthToTake(situation, mayCraft);
  return health ?? (mayCraft ? shopping(situation) : undefined) ?? boarding(situation);
}
