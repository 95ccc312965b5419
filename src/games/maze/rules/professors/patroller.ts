import { cellAt, type Grid, isOpenCell } from '../../../../engine/grid.ts';
import { tileBeside } from '../layout.ts';
import { PROFESSORS } from '../professor-kinds.ts';
import { CLOCKWISE, OPPOSITE, type Way } from '../ways.ts';
import type { Habit } from './moods.ts';
import { stare } from './stare.ts';
import { keepTime, walk } from './walking.ts';

/** Adds to a round's last end: straight on where that is open, else round the bend. */
function extend(grid: Grid, round: number[], home: number, outwards: Way): void {
  let tile = home;
  let course = outwards;
  for (let steps = 0; steps < PROFESSORS.patroller.rangeTiles; steps++) {
    const way = [course, CLOCKWISE[course], OPPOSITE[CLOCKWISE[course]]].find((each) => {
      const next = tileBeside(grid, tile, each);
      return isOpenCell(grid, next) && !round.includes(next);
    });
    if (way === undefined) return;
    tile = tileBeside(grid, tile, way);
    course = way;
    round.push(tile);
  }
}

/** The corridor to both sides of home. The end that he first faces comes first. */
export function roundFrom(grid: Grid, home: number, facing: Way): number[] {
  const round = [home];
  extend(grid, round, home, facing);
  extend(grid, round.reverse(), home, OPPOSITE[facing]);
  return round;
}

/** To and fro, with a pause at each end. */
export const patrol: Habit = (professor, state, grid, emit) => {
  const { round } = professor;
  if (professor.route.length === 0 && keepTime(professor)) {
    professor.route = cellAt(grid, professor) === round[0] ? [...round].reverse() : [...round];
  }
  walk(professor, grid, PROFESSORS.patroller.walkSpeed);
  stare(professor, state, emit);
};
