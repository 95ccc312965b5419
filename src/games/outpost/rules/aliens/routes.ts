import { derived } from '../../../../engine/derived.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { cellAt, centreOfCell, type Grid, NO_CELL } from '../../../../engine/grid.ts';
import { DistanceField } from '../../../../engine/grid-distance.ts';
import type { Entity } from '../entity.ts';
import { nearestFooting } from '../places.ts';
import { centreOfTile, isWalkable, type Terrain, TILE, tileAt } from '../terrain/terrain.ts';

interface Route {
  readonly field: DistanceField;
  goal: number;
}

/** How many prey can be hunted at once before they share a field, which costs only time. */
const ROUTES_KEPT = 8;

/** A field depends on its grid and its goal alone, so keeping it outside the state can change no result. */
const routesOver = derived<Grid, Route[]>(() => []);

function fieldTo(grid: Grid, prey: Entity): DistanceField {
  const kept = routesOver(grid);
  const slot = prey.id % ROUTES_KEPT;
  const route = kept[slot] ?? { field: new DistanceField(grid), goal: NO_CELL };
  kept[slot] = route;
  const goal = cellAt(grid, prey.position);
  if (goal !== route.goal) route.field.setGoals([goal]);
  route.goal = goal;
  return route.field;
}

/** The next place on the shortest way to the prey, or the prey's own if there is no way. */
export function nextStop(grid: Grid, from: Point, prey: Entity): Point {
  const cell = fieldTo(grid, prey).strideFrom(cellAt(grid, from));
  return cell === NO_CELL ? prey.position : centreOfCell(grid, cell);
}

const CORNERS = [-TILE / 2, TILE / 2].flatMap((x) => [-TILE / 2, TILE / 2].map((y) => ({ x, y })));

/** As near a place as any body can appear without a foot in a wall. */
export function standingRoom(terrain: Terrain, place: Point): Point {
  const isRoomy = CORNERS.every(({ x, y }) =>
    isWalkable(tileAt(terrain, { x: place.x + x, y: place.y + y })),
  );
  if (isRoomy) return { x: place.x, y: place.y };
  const { x, y } = nearestFooting(terrain, place);
  return centreOfTile(Math.floor(x / TILE), Math.floor(y / TILE));
}
