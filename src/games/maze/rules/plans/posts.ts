// Where the professors stand: on the student's way, and only where there is also a way round.
import type { Grid } from '../../../../engine/grid.ts';
import { kindsIn } from '../../../../engine/kinds.ts';
import type { Draft } from './draft.ts';
import { LETTERS, PROFESSOR_LETTERS, type ProfessorKind } from './plan.ts';
import { Steps, waysFrom } from './steps.ts';

/** No professor is nearer than this to the start, so that a floor begins in peace. */
const PEACE_STEPS = 14;
/** Nor this near to another professor, or to a door or the exit, which have no way round. */
const SPACING_STEPS = 7;
/** The longest way from one side of a professor to the other that still counts as a dodge. */
const LONGEST_DODGE_STEPS = 40;

/** Spreads the professors along the way, in order. False if it has too few places for them. */
export function postProfessors(
  draft: Draft,
  way: readonly number[],
  gates: readonly number[],
  professors: readonly ProfessorKind[],
): boolean {
  const fromStart = new Steps(draft.grid, way.slice(0, 1));
  // Each post is closed in turn, so that no dodge leads into another professor.
  const free: Grid = { ...draft.grid, open: draft.grid.open.slice() };
  const taken = [...gates];
  for (const [index, kind] of professors.entries()) {
    const fromTaken = new Steps(draft.grid, taken);
    const isPost = (tile: number): boolean =>
      fromStart.to(tile) >= PEACE_STEPS &&
      fromTaken.to(tile) >= SPACING_STEPS &&
      isInPassage(draft, tile) &&
      hasWayRound(free, tile);
    const post = findNear(way, Math.floor((way.length * (index + 1)) / (professors.length + 1)), isPost);
    if (post === undefined) return false;
    draft.put(post, letterFor(kind));
    free.open[post] = 0;
    taken.push(post);
  }
  return true;
}

function letterFor(kind: ProfessorKind): string {
  return kindsIn(PROFESSOR_LETTERS).find((letter) => PROFESSOR_LETTERS[letter] === kind) ?? LETTERS.corridor;
}

function findNear(
  way: readonly number[],
  middle: number,
  test: (tile: number) => boolean,
): number | undefined {
  for (let offset = 0; offset < way.length; offset++) {
    const found = [way[middle + offset], way[middle - offset]].find(
      (tile) => tile !== undefined && test(tile),
    );
    if (found !== undefined) return found;
  }
  return undefined;
}

/** A bare tile with a straight view of two tiles or more each way: sight means nothing at a corner. */
function isInPassage(draft: Draft, tile: number): boolean {
  if (draft.at(tile) !== LETTERS.corridor && draft.at(tile) !== LETTERS.room) return false;
  const isOpenAlong = (side: number): boolean =>
    [-2, -1, 1, 2].every((steps) => draft.grid.open[tile + steps * side] === 1);
  return isOpenAlong(1) || isOpenAlong(draft.columns);
}

/** It looks no further than a dodge goes, so its cost does not grow with the floor. */
function hasWayRound(grid: Grid, post: number): boolean {
  const sides = waysFrom(grid, post);
  let front = sides.slice(0, 1);
  const seen = new Set([post, ...front]);
  for (let steps = 0; steps < LONGEST_DODGE_STEPS; steps++) {
    front = [...new Set(front.flatMap((tile) => waysFrom(grid, tile)))].filter((tile) => !seen.has(tile));
    for (const tile of front) seen.add(tile);
    if (sides.every((side) => seen.has(side))) return true;
  }
  return false;
}
