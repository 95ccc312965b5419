// Professors keep to the lines between the middles of tiles.
import { cellAt, centreOfCell, type Grid, isOpenCell } from '../../../../engine/grid.ts';
import type { Emit } from '../events.ts';
import { tileBeside } from '../layout.ts';
import { PROFESSORS } from '../professor-kinds.ts';
import type { Professor } from '../state.ts';
import { CLOCKWISE, HEADINGS, type Way, wayTo } from '../ways.ts';
import { about } from './moods.ts';

/** Follows the route, and carries what is left of a stride round a corner. */
export function walk(professor: Professor, grid: Grid, speed: number): void {
  const { route } = professor;
  let stride = speed;
  for (let next = route.at(-1); next !== undefined && stride > 0; next = route.at(-1)) {
    const goal = centreOfCell(grid, next);
    // A route made between two tiles may turn off from the nearer one, whose middle then comes first.
    const isInLine = goal.x === professor.x || goal.y === professor.y;
    const target = isInLine ? goal : centreOfCell(grid, cellAt(grid, professor));
    const distance = Math.abs(target.x - professor.x) + Math.abs(target.y - professor.y);
    if (distance > 0) {
      professor.facing = wayTo(professor, target);
      professor.isMoving = true;
    }
    if (distance > stride) {
      professor.x += HEADINGS[professor.facing].x * stride;
      professor.y += HEADINGS[professor.facing].y * stride;
      return;
    }
    professor.x = target.x;
    professor.y = target.y;
    stride -= distance;
    if (isInLine) route.pop();
  }
}

/** The first open way clockwise from the one faced, which comes last. */
export function nextOpenWay(grid: Grid, tile: number, facing: Way): Way {
  let way = CLOCKWISE[facing];
  while (way !== facing && !isOpenCell(grid, tileBeside(grid, tile, way))) way = CLOCKWISE[way];
  return way;
}

/** Counts a tick of standing, and returns whether it ends a beat. */
export function keepTime(professor: Professor): boolean {
  professor.turnTicks -= 1;
  if (professor.turnTicks > 0) return false;
  professor.turnTicks = PROFESSORS[professor.kind].beatTicks;
  return true;
}

export function turnTo(professor: Professor, way: Way, emit: Emit): void {
  if (way === professor.facing) return;
  professor.facing = way;
  emit({ type: 'professor-turned', ...about(professor) });
}
