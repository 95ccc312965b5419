// How far along the school a run is, so that two runs can be timed at the same point.
import { cellAt } from '../../engine/grid.ts';
import { gridOf, LETTERS, tilesWith } from './rules/plans/plan.ts';
import { Steps } from './rules/plans/steps.ts';
import type { Floor, MazeState, Student } from './rules/state.ts';

/** A floor has a leg to each puzzle piece, and a last one to the exit. */
interface Leg {
  /** Those held on it. */
  readonly pieces: number;
  /** From 0. */
  readonly index: number;
  readonly toGoal: Steps;
}

/** A leg is measured once, since that reads the whole plan. */
const legs = new WeakMap<Floor, Leg>();

/** Once the exit can be reached, no piece is needed: runs that took different shortcuts are then comparable. */
function measureLeg({ plan, items, pieceCount }: Floor, student: Student): Leg {
  const { pieces } = student;
  const grid = gridOf(plan, pieces);
  const toExit = new Steps(grid, tilesWith(plan, LETTERS.exit));
  if (toExit.reaches(cellAt(grid, student))) return { pieces, index: pieceCount, toGoal: toExit };
  const lying = items.filter(({ kind }) => kind === 'piece').map(({ tile }) => tile);
  return { pieces, index: pieces, toGoal: new Steps(grid, lying) };
}

function legOf(floor: Floor, student: Student): Leg {
  const known = legs.get(floor);
  const leg = known?.pieces === student.pieces ? known : measureLeg(floor, student);
  legs.set(floor, leg);
  return leg;
}

/** The floors finished, and a fraction for this one that rises with each tile nearer its next goal. */
export function progressOf({ phase, floor, student }: MazeState): number {
  if (phase === 'waiting') return floor.number - 1;
  if (phase !== 'racing') return floor.number;
  const { index, toGoal } = legOf(floor, student);
  const tiles = floor.columns * floor.rows;
  const stepsLeft = Math.min(toGoal.to(cellAt(toGoal.grid, student)), tiles);
  const shareOfLeg = (tiles + 1 - stepsLeft) / (tiles + 2);
  return floor.number - 1 + (index + shareOfLeg) / (floor.pieceCount + 1);
}
