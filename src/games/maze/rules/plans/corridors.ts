import { chance, pick, type Random, randomInteger } from '../../../../engine/random.ts';
import { pickWeighted, type Weighted } from '../../../../engine/weighted.ts';
import type { Block, Draft } from './draft.ts';
import { LETTERS } from './plan.ts';
import type { Style } from './styles.ts';

/** Only a wall that runs east and west shows its face, with its lockers and shelves. */
const EAST_WEST_WEIGHT = 2;
/** How often the digging leaves off and branches from an earlier cell, which makes junctions and niches. */
const BRANCHING_SHARE = 0.15;

/** Joins every cell of a wing that is not in a room into one tree of corridors. */
export function digCorridors(draft: Draft, wing: Block, style: Style, random: Random): void {
  const first = draft.tileOf(wing.left + wing.across - 1, wing.top + wing.down - 1);
  draft.put(first, LETTERS.corridor);
  const growing = [first];
  while (growing.length > 0) {
    const last = growing.length - 1;
    const index = chance(random, BRANCHING_SHARE) ? randomInteger(random, 0, last) : last;
    const cell = growing[index] ?? first;
    // The chosen cell leaves the list, and comes back at its end if it can still grow.
    growing[index] = growing[last] ?? first;
    growing.pop();

    const sides = draft.sidesOf(cell, wing).filter((side) => draft.at(cell + 2 * side) === LETTERS.wall);
    if (sides.length === 0) continue;
    const side = pickWeighted(random, weighted(draft, cell, sides, style));
    draft.put(cell + side, LETTERS.corridor);
    draft.put(cell + 2 * side, LETTERS.corridor);
    growing.push(cell, cell + 2 * side);
  }
}

function weighted(draft: Draft, cell: number, sides: readonly number[], style: Style): Weighted<number>[] {
  return sides.map((side) => {
    const isStraightOn = draft.at(cell - side) === LETTERS.corridor;
    return [side, (Math.abs(side) === 1 ? EAST_WEST_WEIGHT : 1) * (isStraightOn ? style.straightness : 1)];
  });
}

/** For a cell, which never lies on the edge. */
export function isDeadEnd({ grid: { open, columns } }: Draft, cell: number): boolean {
  const across = (open[cell - 1] ?? 0) + (open[cell + 1] ?? 0);
  return across + (open[cell - columns] ?? 0) + (open[cell + columns] ?? 0) === 1;
}

export function openLoops(draft: Draft, wing: Block, style: Style, random: Random): void {
  for (const cell of draft.cellsOf(wing)) {
    if (!isDeadEnd(draft, cell) || !chance(random, style.loopShare)) continue;
    const sides = draft
      .sidesOf(cell, wing)
      .filter((side) => draft.at(cell + side) === LETTERS.wall)
      .filter((side) => draft.at(cell + 2 * side) === LETTERS.corridor);
    if (sides.length > 0) draft.put(cell + pick(random, sides), LETTERS.corridor);
  }
}
