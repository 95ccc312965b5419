import type { Grid } from '../../../../engine/grid.ts';
import type { Emit, OfProfessor } from '../events.ts';
import type { MazeState, Mood, Professor } from '../state.ts';

/** One tick of what makes a kind of professor that kind. */
export type Habit = (professor: Professor, state: MazeState, grid: Grid, emit: Emit) => void;

export function setMood(professor: Professor, mood: Mood): void {
  professor.mood = mood;
  professor.moodTicks = 0;
}

export function about({ id, kind, x, y }: Professor): OfProfessor {
  return { professor: id, kind, x, y };
}

export function alert(professor: Professor, emit: Emit): void {
  setMood(professor, 'alert');
  emit({ type: 'alerted', ...about(professor) });
}

export function startChase(professor: Professor, emit: Emit): void {
  setMood(professor, 'chasing');
  emit({ type: 'chase-started', ...about(professor) });
}
