// Where the professors stand: on the student's way, and only where there is also a way round.
import type { Grid } from '../../../../engine/grid.ts';
import { DistanceField } from '../../../../engine/grid-distance.ts';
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
  const dodges = new Dodges(draft.grid);
  const fromTaken = new DistanceField(draft.grid);
  const taken = [...gates];
  const isPost = (tile: number): boolean =>
    isInPassage(draft, tile) &&
    !fromStart.isWithin(tile, PEACE_STEPS - 1) &&
    !fromTaken.isWithin(tile, SPACING_STEPS - 1) &&
    dodges.hasWayRound(tile);
  for (const [index, kind] of professors.entries()) {
    fromTaken.setGoals(taken);
    const post = findNear(way, Math.floor((way.length * (index + 1)) / (professors.length + 1)), isPost);
    if (post === undefined) return false;
    draft.put(post, letterFor(kind));
    dodges.close(post);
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
    const later = way[middle + offset];
    if (later !== undefined && test(later)) return later;
    const earlier = offset <= middle ? way[middle - offset] : undefined;
    if (earlier !== undefined && test(earlier)) return earlier;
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

/** The ways round posts. Each post is closed once it is taken, so that no dodge leads into another professor. */
class Dodges {
  private readonly field: DistanceField;
  /** Closing a post opens no way, so these need no second search. */
  private readonly bottlenecks = new Set<number>();

  constructor(grid: Grid) {
    this.field = new DistanceField({ ...grid, open: grid.open.slice() });
  }

  close(post: number): void {
    this.field.grid.open[post] = 0;
  }

  hasWayRound(post: number): boolean {
    const { field, bottlenecks } = this;
    if (bottlenecks.has(post)) return false;
    const sides = waysFrom(field.grid, post);
    this.close(post);
    field.setGoals(sides.slice(0, 1));
    const isDodged = sides.every((side) => field.isWithin(side, LONGEST_DODGE_STEPS));
    field.grid.open[post] = 1;
    if (!isDodged) bottlenecks.add(post);
    return isDodged;
  }
}
