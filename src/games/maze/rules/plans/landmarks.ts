// Where the start, the doors, the pieces, the exit and the items go.
import { chance, pick, type Random } from '../../../../engine/random.ts';
import { isDeadEnd } from './corridors.ts';
import type { Block, Draft } from './draft.ts';
import { LETTERS } from './plan.ts';
import { Steps, waysFrom } from './steps.ts';

/** How far off the direct way a piece lies: a real errand, but one that can be found. */
const PIECE_DETOUR_STEPS = 14;
/** An item is worth 25 steps, there and back, so the last two of these do not pay. */
const SPOT_DETOUR_STEPS = [2, 4, 6, 8, 10, 16, 20];
/** What lies closer than this to another thing is no find of its own. */
const SPACING_STEPS = 8;

function isBare(draft: Draft, tile: number): boolean {
  return draft.at(tile) === LETTERS.corridor || draft.at(tile) === LETTERS.room;
}

function least(tiles: readonly number[], costOf: (tile: number) => number): number {
  const costs = tiles.map(costOf);
  const best = tiles[costs.indexOf(Math.min(...costs))];
  if (best === undefined) throw new RangeError('There is no tile to choose');
  return best;
}

/** Those that pass a test, or all if none does. */
function preferring(tiles: readonly number[], test: (tile: number) => boolean): readonly number[] {
  const passing = tiles.filter(test);
  return passing.length > 0 ? passing : tiles;
}

/** In a western corner, so that the floor lies ahead. */
export function placeStart(draft: Draft, wing: Block, random: Random): number {
  const start = draft.tileOf(wing.left, chance(random, 1 / 2) ? wing.top : wing.top + wing.down - 1);
  draft.put(start, LETTERS.start);
  return start;
}

/** The one gap in a wing's eastern wall, as far as it can be from the way in. */
export function placeDoor(draft: Draft, wing: Block, entrance: number, pieces: number): number {
  const steps = new Steps(draft.grid, [entrance]);
  const edge = draft.cellsOf({ ...wing, left: wing.left + wing.across - 1, across: 1 });
  const door = least(edge, (cell) => -steps.to(cell)) + 1;
  draft.put(door, String(pieces));
  return door;
}

/** Under a wall that can carry its sign, and in a dead end, so that nothing lies beyond it. */
export function placeExit(draft: Draft, wing: Block, entrance: number): void {
  const steps = new Steps(draft.grid, [entrance]);
  const underWalls = draft
    .cellsOf(wing)
    .filter((cell) => isBare(draft, cell) && draft.at(cell - draft.columns) === LETTERS.wall);
  const deadEnds = preferring(underWalls, (cell) => isDeadEnd(draft, cell));
  draft.put(
    least(deadEnds, (cell) => -steps.to(cell)),
    LETTERS.exit,
  );
}

/** Dead ends and the corners of rooms. */
function nooksIn(draft: Draft, block: Block): readonly number[] {
  const isCorner = (cell: number): boolean => {
    if (draft.at(cell) !== LETTERS.room) return false;
    const [first = 0, second = 0, third] = waysFrom(draft.grid, cell);
    return third === undefined && first + second !== 2 * cell;
  };
  const cells = draft.cellsOf(block).filter((cell) => isBare(draft, cell));
  return preferring(cells, (cell) => isDeadEnd(draft, cell) || isCorner(cell));
}

/** Each piece is off the way through its wing, and off the way to the pieces before it. */
export function placePieces(draft: Draft, wing: Block, ends: readonly [number, number], count: number): void {
  const fromEntrance = new Steps(draft.grid, [ends[0]]);
  const trodden = fromEntrance.wayTo(ends[1]);
  const offWay = new Steps(draft.grid, []);
  for (let placed = 0; placed < count; placed++) {
    offWay.setGoals(trodden);
    const piece = least(nooksIn(draft, wing), (cell) => Math.abs(offWay.to(cell) - PIECE_DETOUR_STEPS));
    draft.put(piece, LETTERS.piece);
    trodden.push(...fromEntrance.wayTo(piece));
  }
}

export function placeSpots(draft: Draft, floor: Block, way: readonly number[], random: Random): void {
  const offWay = new Steps(draft.grid, way);
  const spots: number[] = [];
  const fromSpots = new Steps(draft.grid, spots);
  const allNooks = nooksIn(draft, floor);
  for (const detour of SPOT_DETOUR_STEPS) {
    fromSpots.setGoals(spots);
    const bare = allNooks.filter((cell) => isBare(draft, cell));
    const nooks = preferring(
      bare.length > 0 ? bare : nooksIn(draft, floor),
      (cell) => !fromSpots.isWithin(cell, SPACING_STEPS - 1),
    );
    const missOf = (cell: number): number => Math.abs(offWay.to(cell) - detour);
    const leastMiss = missOf(least(nooks, missOf));
    const spot = pick(
      random,
      nooks.filter((cell) => missOf(cell) === leastMiss),
    );
    draft.put(spot, LETTERS.spot);
    spots.push(spot);
  }
}
