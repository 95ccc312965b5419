import { DistanceField, UNREACHABLE } from '../../../../engine/grid-distance.ts';
import type { Draft } from './draft.ts';
import { blockAt, wideGroundOf } from './grids.ts';
import { isWalkable, POOL, ROCK } from './terrain.ts';

/** The tiles that something two tiles wide can cover, setting out from a cell. */
function tilesWithinReach(draft: Draft, from: number): Set<number> {
  const wide = wideGroundOf(draft);
  const field = new DistanceField(wide).setGoals([from]);
  const reached = new Set<number>();
  for (let cell = 0; cell < draft.tiles.length; cell++) {
    if (field.distanceAt(cell) === UNREACHABLE) continue;
    for (const part of blockAt(wide, cell)) reached.add(part);
  }
  return reached;
}

/**
 * Fills in every nook, crack and pocket narrower than two tiles. What is left is wholly reachable, and has
 * nowhere to be trapped in.
 */
export function fillNooks(draft: Draft, from: number): void {
  const { tiles, columns } = draft;
  const reached = tilesWithinReach(draft, from);
  tiles.forEach((tile, cell) => {
    if (!isWalkable(tile) || reached.has(cell)) return;
    const isByPool = [-1, 1, -columns, columns].some((step) => tiles[cell + step] === POOL);
    tiles[cell] = isByPool ? POOL : ROCK;
  });
}
