import type { Point } from '../../../../engine/geometry.ts';
import { cellAt, type Grid } from '../../../../engine/grid.ts';
import { distanceBetween } from '../../../../engine/heading.ts';
import type { Emit } from '../events.ts';
import { isFairGame } from '../lectures.ts';
import { HEARD_AFTER_TICKS, PROFESSORS } from '../professor-kinds.ts';
import type { MazeState, Professor, Student } from '../state.ts';
import { alert, type Habit, startChase } from './moods.ts';
import { giveUp, isInRange, keepPost, pursue } from './post.ts';
import { findRoute } from './search.ts';
import { sees } from './sight.ts';
import { keepTime } from './walking.ts';

/** A tick of quiet undoes this many of running, so that a short pause is enough. */
const QUIET_WORTH_TICKS = 4;

function isInEarshot(professor: Professor, noise: Point): boolean {
  return distanceBetween(professor, noise) < PROFESSORS.librarian.earshot;
}

function goAndLook(professor: Professor, grid: Grid, place: Point, emit: Emit): void {
  if (!isInRange(professor)) return;
  professor.route = findRoute(grid, cellAt(grid, professor), cellAt(grid, place));
  professor.turnTicks = PROFESSORS[professor.kind].beatTicks;
  if (professor.mood !== 'alert' && professor.mood !== 'chasing') alert(professor, emit);
}

export function hearNoise({ floor }: MazeState, grid: Grid, noise: Point, emit: Emit): void {
  for (const professor of floor.professors) {
    const isListening = professor.mood !== 'defeated' && professor.mood !== 'lecturing';
    if (professor.kind === 'librarian' && isListening && isInEarshot(professor, noise))
      goAndLook(professor, grid, noise, emit);
  }
}

/** Returns true each time that the running has gone on long enough to place it. */
function listenFor(professor: Professor, student: Student): boolean {
  const isRunning = student.isMoving && isFairGame(student) && isInEarshot(professor, student);
  professor.heardTicks = Math.max(0, professor.heardTicks + (isRunning ? 1 : -QUIET_WORTH_TICKS));
  if (professor.heardTicks < HEARD_AFTER_TICKS) return false;
  professor.heardTicks = 0;
  return true;
}

/** He goes to where the noise was, not to where the student is, waits a beat there, and goes home. */
export const listen: Habit = (professor, { student }, grid, emit) => {
  const isOnHisWay =
    professor.mood === 'alert' || (professor.mood === 'chasing' && professor.route.length > 0);
  if (listenFor(professor, student) || (!isOnHisWay && sees(professor, student))) {
    goAndLook(professor, grid, student, emit);
  }
  if (professor.mood === 'alert') {
    if (professor.moodTicks >= PROFESSORS.librarian.alertTicks) startChase(professor, emit);
  } else if (professor.mood === 'chasing') {
    pursue(professor, grid);
    const hasLooked = professor.route.length === 0 && keepTime(professor);
    if (hasLooked || !isInRange(professor)) giveUp(professor, emit);
  } else {
    keepPost(professor, grid, emit);
  }
};
