import { cellAt, centreOfCell, isOpenCell } from '../../../engine/grid.ts';
import { keepWhere } from '../../../engine/keep.ts';
import type { Emit } from './events.ts';
import { isWithin, type Layout } from './layout.ts';
import { cutLectureShort } from './lectures.ts';
import { hearNoise } from './professors/librarian.ts';
import { about, setMood } from './professors/moods.ts';
import type { MazeState, Pencil, Professor } from './state.ts';
import { PENCIL_RANGE, PENCIL_REACH, PENCIL_SPEED, STUN_TICKS, TUMBLE_TICKS } from './tuning.ts';
import { HEADINGS } from './ways.ts';

/** Returns whether a pencil flew. */
export function throwPencil({ floor, student, lecture }: MazeState, emit: Emit): boolean {
  if (lecture) return false;
  if (student.pencils === 0) {
    emit({ type: 'no-pencil' });
    return false;
  }
  const { x, y, facing } = student;
  student.pencils -= 1;
  floor.pencils.push({ x, y, way: facing, isFlying: true, flown: 0, tumbleTicks: 0 });
  emit({ type: 'pencil-thrown', way: facing, x, y });
  return true;
}

function strike(state: MazeState, professor: Professor, emit: Emit): void {
  if (state.lecture?.professor === professor.id) cutLectureShort(state);
  professor.hitsLeft -= 1;
  professor.isMoving = false;
  professor.sight.length = 0;
  if (professor.hitsLeft > 0) {
    professor.stunTicks = STUN_TICKS;
    emit({ type: 'professor-stunned', ...about(professor) });
  } else {
    professor.stunTicks = 0;
    setMood(professor, 'defeated');
    emit({ type: 'professor-defeated', ...about(professor) });
  }
}

/** It stops short of an exit, where nobody could fetch it. */
function advance({ grid, exits }: Layout, pencil: Pencil): boolean {
  const heading = HEADINGS[pencil.way];
  const next = { x: pencil.x + heading.x * PENCIL_SPEED, y: pencil.y + heading.y * PENCIL_SPEED };
  const tile = cellAt(grid, next);
  if (pencil.flown >= PENCIL_RANGE || !isOpenCell(grid, tile) || exits.has(tile)) return false;
  pencil.x = next.x;
  pencil.y = next.y;
  pencil.flown += PENCIL_SPEED;
  return true;
}

function land(state: MazeState, { grid }: Layout, { x, y }: Pencil, emit: Emit): void {
  emit({ type: 'pencil-landed', x, y });
  hearNoise(state, grid, { x, y }, emit);
}

function fly(state: MazeState, layout: Layout, pencil: Pencil, emit: Emit): void {
  const hasAdvanced = advance(layout, pencil);
  const target = state.floor.professors.find(
    (professor) => professor.mood !== 'defeated' && isWithin(professor, pencil, PENCIL_REACH),
  );
  if (hasAdvanced && !target) return;
  Object.assign(pencil, centreOfCell(layout.grid, cellAt(layout.grid, pencil)), { isFlying: false });
  if (target) {
    strike(state, target, emit);
    pencil.tumbleTicks = TUMBLE_TICKS;
  } else {
    land(state, layout, pencil, emit);
  }
}

function tumble(state: MazeState, layout: Layout, pencil: Pencil, emit: Emit): void {
  pencil.tumbleTicks -= 1;
  if (pencil.tumbleTicks === 0) land(state, layout, pencil, emit);
}

export function isOnTheFloor({ isFlying, tumbleTicks }: Pencil): boolean {
  return !isFlying && tumbleTicks === 0;
}

export function movePencils(state: MazeState, layout: Layout, emit: Emit): void {
  const { floor, student } = state;
  if (floor.pencils.length === 0) return;
  keepWhere(floor.pencils, (pencil) => {
    if (pencil.isFlying) fly(state, layout, pencil, emit);
    else if (pencil.tumbleTicks > 0) tumble(state, layout, pencil, emit);
    if (!isOnTheFloor(pencil) || !isWithin(pencil, student, PENCIL_REACH)) return true;
    student.pencils += 1;
    emit({ type: 'pencil-taken', x: pencil.x, y: pencil.y });
    return false;
  });
}
