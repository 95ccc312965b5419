import type { Range } from '../../../engine/game.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import { randomInteger } from '../../../engine/random.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { World } from './state.ts';
import { centreOfTile, GROUND, isWalkable, type Terrain, TILE, tileAt, tileIn } from './terrain/terrain.ts';

/** Random draws nearly always find a place. After this many, every tile is tried in turn. */
const DRAWS = 50;

function isTaken({ entities }: World, { x, y }: Point): boolean {
  return entities.some(
    ({ position, isGone }) => Math.abs(position.x - x) < TILE && Math.abs(position.y - y) < TILE && !isGone,
  );
}

/** The middle of a tile of plain ground with nothing on it, within a box of tiles. All ground is reachable. */
function findFreePlace(world: World, box: Box, isSuitable: (place: Point) => boolean): Point | undefined {
  const cells = box.width * box.height;
  let cell = 0;
  for (let attempt = 0; attempt < DRAWS + cells; attempt++) {
    cell = attempt < DRAWS ? randomInteger(world.random, 0, cells - 1) : (cell + 1) % cells;
    const column = box.x + (cell % box.width);
    const row = box.y + Math.floor(cell / box.width);
    if (tileIn(world.terrain, column, row) !== GROUND) continue;
    const place = centreOfTile(column, row);
    if (isSuitable(place) && !isTaken(world, place)) return place;
  }
  return undefined;
}

export function randomFreePlace(world: World): Point {
  const { columns, rows } = world.terrain;
  const place = findFreePlace(world, { x: 0, y: 0, width: columns, height: rows }, () => true);
  if (!place) throw new Refusal('there is no free place left on the map');
  return place;
}

/** A random free place no farther from a centre than a radius, if there is a suitable one. */
export function freePlaceNear(
  world: World,
  centre: Point,
  radius: number,
  isSuitable: (place: Point) => boolean,
): Point | undefined {
  const x = Math.floor((centre.x - radius) / TILE);
  const y = Math.floor((centre.y - radius) / TILE);
  const side = Math.ceil((radius * 2) / TILE) + 1;
  const box = { x, y, width: side, height: side };
  return findFreePlace(world, box, (place) => distanceBetween(centre, place) <= radius && isSuitable(place));
}

/** At a distance from a centre, or anywhere if the map has no room there. */
export function freePlaceAround(world: World, centre: Point, { min, max }: Range): Point {
  return (
    freePlaceNear(world, centre, max, (place) => distanceBetween(centre, place) >= min) ??
    randomFreePlace(world)
  );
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
