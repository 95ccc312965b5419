import type { Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { randomInteger } from '../../../engine/random.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { World } from './state.ts';
import { centreOfTile, GROUND, isWalkable, type Terrain, TILE, tileAt, tileIn } from './terrain/terrain.ts';

/** Random draws nearly always find a place. After this many, every tile is tried in turn. */
const DRAWS = 200;

function isTaken({ entities }: World, { x, y }: Point): boolean {
  return entities.some(
    ({ position, isGone }) => Math.abs(position.x - x) < TILE && Math.abs(position.y - y) < TILE && !isGone,
  );
}

/** The middle of a tile of plain ground with nothing on it. All ground is reachable. */
export function findFreePlace(world: World, isSuitable: (place: Point) => boolean): Point | undefined {
  const { columns, tiles } = world.terrain;
  let cell = 0;
  for (let attempt = 0; attempt < DRAWS + tiles.length; attempt++) {
    cell = attempt < DRAWS ? randomInteger(world.random, 0, tiles.length - 1) : (cell + 1) % tiles.length;
    if (tiles[cell] !== GROUND) continue;
    const place = centreOfTile(cell % columns, Math.floor(cell / columns));
    if (isSuitable(place) && !isTaken(world, place)) return place;
  }
  return undefined;
}

export function randomFreePlace(world: World): Point {
  const place = findFreePlace(world, () => true);
  if (!place) throw new Refusal('there is no free place left on the map');
  return place;
}

/** Between two distances from a centre, or anywhere if the map has no room there. */
export function freePlaceAround(world: World, centre: Point, nearest: number, farthest: number): Point {
  const isInRing = (place: Point): boolean => {
    const distance = distanceBetween(centre, place);
    return distance >= nearest && distance <= farthest;
  };
  return findFreePlace(world, isInRing) ?? randomFreePlace(world);
}

/** The place itself if it can be walked on, or else the middle of the nearest tile that can. */
export function nearestFooting(terrain: Terrain, place: Point): Point {
  let best = { x: place.x, y: place.y };
  if (isWalkable(tileAt(terrain, place))) return best;
  let least = Infinity;
  for (let row = 0; row < terrain.rows; row++) {
    for (let column = 0; column < terrain.columns; column++) {
      if (!isWalkable(tileIn(terrain, column, row))) continue;
      const centre = centreOfTile(column, row);
      const distance = distanceBetween(place, centre);
      if (distance >= least) continue;
      least = distance;
      best = centre;
    }
  }
  return best;
}
