// Where a newcomer means to go, knowing only the tiles that they have seen and where the exit lies.

import { createGrid, type Grid } from '../../../engine/grid.ts';
import { layoutOf } from '../rules/layout.ts';
import type { Observation } from '../rules/observation.ts';
import { isOnTheFloor } from '../rules/pencils.ts';
import { Steps } from '../rules/plans/steps.ts';
import { isSeen } from '../rules/seen.ts';
import { tileOf } from './stride.ts';

/** They go for what is this near, and do not work out whether it pays. */
const TEMPTING_PRIZE_STEPS = 14;
const TEMPTING_PENCIL_STEPS = 4;

/** What has not been seen is hoped to be open. */
function hopedFor({ floor, student }: Observation, shunned?: number): Grid {
  const { grid, doors } = layoutOf(floor);
  const canOpen = (tile: number): boolean => (doors.get(tile)?.pieces ?? Infinity) <= student.pieces;
  const hope = createGrid(grid, (tile) => !isSeen(floor, tile) || grid.open[tile] === 1 || canOpen(tile));
  if (shunned !== undefined && shunned !== tileOf(floor, student)) hope.open[shunned] = 0;
  return hope;
}

function nearest(steps: Steps, tiles: Iterable<number>, mostSteps = Infinity): number | undefined {
  let best: number | undefined;
  for (const tile of tiles) {
    if (!steps.reaches(tile) || steps.to(tile) > mostSteps || steps.to(tile) === 0) continue;
    if (best === undefined || steps.to(tile) < steps.to(best)) best = tile;
  }
  return best;
}

function chooseGoal({ floor }: Observation, steps: Steps): number | undefined {
  const { grid, exits } = layoutOf(floor);
  const items = floor.items.filter(({ tile }) => isSeen(floor, tile));
  const prizes = items.map(({ tile }) => tile);
  const pieces = items.filter(({ kind }) => kind === 'piece').map(({ tile }) => tile);
  const pencils = floor.pencils.filter(isOnTheFloor).map((pencil) => tileOf(floor, pencil));
  const unseen = (): number[] => [...grid.open.keys()].filter((tile) => !isSeen(floor, tile));
  return (
    nearest(steps, pencils, TEMPTING_PENCIL_STEPS) ??
    nearest(steps, prizes, TEMPTING_PRIZE_STEPS) ??
    nearest(steps, pieces) ??
    nearest(steps, exits) ??
    nearest(steps, unseen())
  );
}

/** The tiles to walk to, the next one last. None if the shunned tile leaves nowhere to go. */
export function followHunch(observation: Observation, shunned?: number): number[] {
  const { floor, student } = observation;
  const steps = new Steps(hopedFor(observation, shunned), [tileOf(floor, student)]);
  const goal = chooseGoal(observation, steps);
  return goal === undefined ? [] : steps.wayTo(goal).slice(1).reverse();
}
