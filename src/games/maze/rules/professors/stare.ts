import type { Emit } from '../events.ts';
import { beginLecture } from '../lectures.ts';
import { PROFESSORS } from '../professor-kinds.ts';
import type { MazeState, Professor } from '../state.ts';
import { alert, setMood } from './moods.ts';
import { sees } from './sight.ts';

/** Those who never chase call out instead, to a student who stays in their sight. */
export function stare(professor: Professor, state: MazeState, emit: Emit): void {
  if (!sees(professor, state.student)) {
    if (professor.mood !== 'calm') setMood(professor, 'calm');
  } else if (professor.mood !== 'alert') {
    alert(professor, emit);
  } else if (professor.moodTicks >= PROFESSORS[professor.kind].alertTicks) {
    beginLecture(state, professor, emit);
  }
}
