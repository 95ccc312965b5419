import { cellAt } from '../../../../engine/grid.ts';
import { isFairGame } from '../lectures.ts';
import { PATIENCE_TICKS, PROFESSORS } from '../professor-kinds.ts';
import { alert, type Habit, startChase } from './moods.ts';
import { giveUp, isInRange, keepPost, pursue } from './post.ts';
import { findRoute } from './search.ts';
import { sees } from './sight.ts';

const follow: Habit = (professor, { student }, grid, emit) => {
  professor.patienceTicks = sees(professor, student) ? PATIENCE_TICKS : professor.patienceTicks - 1;
  if (professor.patienceTicks <= 0 || !isInRange(professor) || !isFairGame(student)) {
    giveUp(professor, emit);
    return;
  }
  // One tile at a time, as the student will have moved on.
  if (professor.route.length === 0) {
    professor.route = findRoute(grid, cellAt(grid, professor), cellAt(grid, student)).slice(-1);
  }
  pursue(professor, grid);
};

/** He follows the student he has seen, round corners too, until his patience or his range runs out. */
export const chase: Habit = (professor, state, grid, emit) => {
  if (professor.mood === 'chasing') {
    follow(professor, state, grid, emit);
  } else if (professor.mood === 'alert') {
    if (professor.moodTicks < PROFESSORS.chaser.alertTicks) return;
    professor.route = [];
    professor.patienceTicks = PATIENCE_TICKS;
    startChase(professor, emit);
  } else if (sees(professor, state.student) && isInRange(professor)) {
    alert(professor, emit);
  } else {
    keepPost(professor, grid, emit);
  }
};
