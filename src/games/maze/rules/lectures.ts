import { agePowerUps, applyPowerUp, type PowerUpTable } from '../../../engine/power-ups.ts';
import type { Emit } from './events.ts';
import { PROFESSORS } from './professor-kinds.ts';
import { about, setMood } from './professors/moods.ts';
import type { EffectId, MazeState, Professor, Student } from './state.ts';
import { LECTURE_TICKS, SAFETY_TICKS } from './tuning.ts';
import { wayTo } from './ways.ts';

const EFFECTS: PowerUpTable<EffectId, Student> = {
  lecture: {
    name: 'Lecture',
    duration: () => LECTURE_TICKS,
    end: (student) => applyPowerUp(EFFECTS, student, 'safety'),
  },
  safety: { name: 'Safety', duration: () => SAFETY_TICKS },
};

/** During a lecture and the safety after it, no professor sees, hears or catches the student. */
export function isFairGame(student: Student): boolean {
  return student.timers.length === 0;
}

export function beginLecture(state: MazeState, professor: Professor, emit: Emit): void {
  const { floor, student } = state;
  const { id, kind } = professor;
  // Lines come in turn, from one that the seed chooses, so that none is heard twice running.
  const line = (state.seed + floor.number + floor.lectures) % PROFESSORS[kind].lectures.length;
  floor.lectures += 1;
  state.lecture = { professor: id, kind, line };
  student.isMoving = false;
  applyPowerUp(EFFECTS, student, 'lecture');
  setMood(professor, 'lecturing');
  professor.facing = wayTo(professor, student);
  professor.isMoving = false;
  professor.sight.length = 0;
  emit({ type: 'caught', line, ...about(professor) });
}

/** A pencil that was already in the air can still silence the lecturer. */
export function cutLectureShort({ student }: MazeState): void {
  for (const timer of student.timers) timer.ticksLeft = 0;
}

export function ageEffects(state: MazeState, emit: Emit): void {
  if (isFairGame(state.student)) return;
  agePowerUps(EFFECTS, state.student, (id) => {
    state.lecture = null;
    emit({ type: id === 'lecture' ? 'lecture-ended' : 'safety-ended' });
  });
}
