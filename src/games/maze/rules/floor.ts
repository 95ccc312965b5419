// Turns a plan into a floor that is ready to be run.

import { derived } from '../../../engine/derived.ts';
import { centreOfCell, type Grid } from '../../../engine/grid.ts';
import type { Random } from '../../../engine/random.ts';
import { parTicksOf } from './plans/par.ts';
import {
  DOOR_LETTERS,
  gridOf,
  LETTERS,
  letterOf,
  type Plan,
  PROFESSOR_LETTERS,
  piecesToOpen,
  professorOf,
  tilesWith,
} from './plans/plan.ts';
import { shortestRoute } from './plans/route.ts';
import { placePrizes } from './prizes.ts';
import { createProfessor } from './professors/index.ts';
import { longestView } from './professors/sight.ts';
import { lookAround, nothingSeen } from './seen.ts';
import type { Door, Floor, Item, MazeState, Professor, Student } from './state.ts';
import { PENCILS } from './tuning.ts';

function doorsOf(plan: Plan, grid: Grid): Door[] {
  return tilesWith(plan, DOOR_LETTERS).map((tile) => {
    const pieces = piecesToOpen(letterOf(plan, tile));
    return { tile, ...centreOfCell(grid, tile), pieces, isOpen: false };
  });
}

function professorsOf(plan: Plan, grid: Grid): Professor[] {
  return tilesWith(plan, Object.keys(PROFESSOR_LETTERS).join('')).flatMap((tile, id) => {
    const kind = professorOf(letterOf(plan, tile));
    return kind ? [createProfessor(grid, id, kind, tile)] : [];
  });
}

function studentAt(grid: Grid, start: number): Student {
  const { x, y } = centreOfCell(grid, start);
  const facing = longestView(grid, start);
  return { x, y, facing, isMoving: false, pencils: PENCILS, pieces: 0, timers: [] };
}

/** Classic is one plan for every run, and the search takes as long as many of a run's ticks. */
const routeOf = derived(shortestRoute);

export function layFloor(plan: Plan, number: number, random: Random): Pick<MazeState, 'floor' | 'student'> {
  const grid = gridOf(plan, 0);
  const route = routeOf(plan);
  const pieces = tilesWith(plan, LETTERS.piece).map((tile) => ({ kind: 'piece', tile }) as const);
  const items = [...placePrizes(plan, route, random), ...pieces].map(
    ({ kind, tile }): Item => ({ kind, tile, ...centreOfCell(grid, tile) }),
  );
  const floor: Floor = {
    number,
    plan,
    columns: grid.columns,
    rows: grid.rows,
    parTicks: parTicksOf(route),
    exits: tilesWith(plan, LETTERS.exit).map((tile) => centreOfCell(grid, tile)),
    doors: doorsOf(plan, grid),
    professors: professorsOf(plan, grid),
    items,
    pencils: [],
    pieceCount: pieces.length,
    seen: nothingSeen(grid.open.length),
    seenCount: 0,
    clockTicks: 0,
    points: 0,
    lectures: 0,
  };
  const student = studentAt(grid, route.stops[0] ?? 0);
  lookAround(floor, student);
  return { floor, student };
}
