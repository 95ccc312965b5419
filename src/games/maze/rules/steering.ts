// A turn is judged by tiles, never by the student's outline, so there is no corner to snag on.
import { cellAt, isOpenCell, NO_CELL } from '../../../engine/grid.ts';
import type { MazeInput } from './input.ts';
import { type Layout, pastMiddle, tileBeside } from './layout.ts';
import type { Student } from './state.ts';
import { ELBOW_ROOM, STUDENT_SPEED, TILE, TURN_REACH } from './tuning.ts';
import { CLOCKWISE, HEADINGS, isWay, NO_WAY, OPPOSITE, type Way } from './ways.ts';

type Step = Way | typeof NO_WAY;

/** A door that the student can open is no obstacle, so that it costs no tick. */
function isPassable({ grid, doors }: Layout, student: Student, tile: number): boolean {
  if (isOpenCell(grid, tile)) return true;
  const door = doors.get(tile);
  return door !== undefined && door.pieces <= student.pieces;
}

function leadsOn(layout: Layout, student: Student, tile: number, way: Way): boolean {
  if (tile === NO_CELL || !isPassable(layout, student, tile)) return false;
  return isPassable(layout, student, tileBeside(layout.grid, tile, way));
}

/** The step that takes the student a way: straight on, or sideways to line up with an opening. */
export function stepFor(layout: Layout, student: Student, way: Way): Step {
  const tile = cellAt(layout.grid, student);
  const isLaneOpen = leadsOn(layout, student, tile, way);
  const drift = pastMiddle(student, CLOCKWISE[way]);
  if (Math.abs(drift) <= ELBOW_ROOM) return isLaneOpen ? way : NO_WAY;

  // The student is astride two lanes.
  const outwards = drift > 0 ? CLOCKWISE[way] : OPPOSITE[CLOCKWISE[way]];
  const isOtherLaneOpen = leadsOn(layout, student, tileBeside(layout.grid, tile, outwards), way);
  if (!isLaneOpen && !(isOtherLaneOpen && TILE - Math.abs(drift) <= TURN_REACH)) return NO_WAY;
  if ((isLaneOpen && isOtherLaneOpen) || pastMiddle(student, way) < -ELBOW_ROOM) return way;
  return isLaneOpen ? OPPOSITE[outwards] : outwards;
}

function take(student: Student, step: Way, way: Way): void {
  student.x += HEADINGS[step].x * STUDENT_SPEED;
  student.y += HEADINGS[step].y * STUDENT_SPEED;
  student.isMoving = true;
  // Running on to an opening is still running that way; a slide back to one faces the opening.
  if (step !== student.facing) student.facing = way;
}

/** Moves the student by one step, or not at all. */
export function steer(layout: Layout, student: Student, { way, fallback }: MazeInput): void {
  student.isMoving = false;
  if (!isWay(way)) return;
  const step = stepFor(layout, student, way);
  if (step !== NO_WAY) {
    take(student, step, way);
    return;
  }
  const detour = isWay(fallback) ? stepFor(layout, student, fallback) : NO_WAY;
  // A step back would only open `way` again, and the student would shiver at the wall.
  if (isWay(fallback) && fallback !== OPPOSITE[way] && detour !== NO_WAY && detour !== OPPOSITE[way]) {
    take(student, detour, fallback);
    return;
  }
  if (pastMiddle(student, way) < ELBOW_ROOM) take(student, way, way);
  student.facing = way;
}
