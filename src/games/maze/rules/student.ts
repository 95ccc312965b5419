// The student's tick: a step, and whatever it brings.
import { cellAt } from '../../../engine/grid.ts';
import type { Emit } from './events.ts';
import type { MazeInput } from './input.ts';
import { ITEMS } from './item-kinds.ts';
import { type Layout, tileBeside } from './layout.ts';
import { aimSight } from './professors/sight.ts';
import { lookAround } from './seen.ts';
import type { Door, MazeState } from './state.ts';
import { steer } from './steering.ts';
import { TILE } from './tuning.ts';
import { isWay, WAYS } from './ways.ts';

function crossesEdge(from: number, to: number): boolean {
  return Math.floor(from / TILE) !== Math.floor(to / TILE);
}

function takeItem(state: MazeState, layout: Layout, tile: number, emit: Emit): void {
  const item = layout.items.get(tile);
  if (!item) return;
  const { floor, student } = state;
  const { points } = ITEMS[item.kind];
  layout.items.delete(tile);
  floor.items.splice(floor.items.indexOf(item), 1);
  floor.points += points;
  state.score += points;
  if (item.kind === 'piece') student.pieces += 1;
  emit({ type: 'item-taken', kind: item.kind, points, x: item.x, y: item.y });
}

/** Doors answer from the next tile, so that they are open before the student's outline reaches them. */
function tryDoors(state: MazeState, { grid, doors }: Layout, tile: number, emit: Emit): void {
  let locked: Door | null = null;
  for (const way of WAYS) {
    const door = doors.get(tileBeside(grid, tile, way));
    if (!door || door.isOpen) continue;
    const missing = door.pieces - state.student.pieces;
    if (missing > 0) {
      locked = door;
      emit({ type: 'door-locked', missing, x: door.x, y: door.y });
    } else {
      door.isOpen = true;
      grid.open[door.tile] = 1;
      for (const professor of state.floor.professors)
        if (professor.sight.length > 0) aimSight(professor, grid);
      emit({ type: 'door-opened', x: door.x, y: door.y });
    }
  }
  state.lockedDoor = locked;
}

/** Returns whether the step reached an exit. */
export function moveStudent(state: MazeState, layout: Layout, input: MazeInput, emit: Emit): boolean {
  if (state.lecture) return false;
  const { student } = state;
  const { x: fromX, y: fromY, isMoving: wasMoving } = student;
  steer(layout, student, input);
  const { x, y, facing, isMoving } = student;
  if (wasMoving && !isMoving && isWay(input.way)) emit({ type: 'bumped', way: facing, x, y });

  const isNewTile = crossesEdge(fromX, x) || crossesEdge(fromY, y);
  // A plan may put a door beside the start.
  const isFirstMove = state.phase === 'waiting' && isMoving;
  if (!isNewTile && !isFirstMove) return false;

  const tile = cellAt(layout.grid, student);
  if (isNewTile) emit({ type: 'footstep', way: facing, x, y });
  lookAround(state.floor, student);
  takeItem(state, layout, tile, emit);
  tryDoors(state, layout, tile, emit);
  return layout.exits.has(tile);
}
