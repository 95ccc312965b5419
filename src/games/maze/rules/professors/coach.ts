import { cellAt } from '../../../../engine/grid.ts';
import { PROFESSORS } from '../professor-kinds.ts';
import { alert, type Habit, startChase } from './moods.ts';
import { giveUp, isInRange, keepPost, pursue } from './post.ts';
import { sees, tilesAhead } from './sight.ts';

/** After the whistle he runs the way he faces, wherever the student has gone. */
export const dash: Habit = (professor, { student }, grid, emit) => {
  const { alertTicks, rangeTiles } = PROFESSORS.coach;
  if (professor.mood === 'chasing') {
    pursue(professor, grid);
    if (professor.route.length === 0) giveUp(professor, emit);
  } else if (professor.mood === 'alert') {
    if (professor.moodTicks < alertTicks) return;
    professor.route = tilesAhead(grid, cellAt(grid, professor), professor.facing, rangeTiles).reverse();
    startChase(professor, emit);
  } else if (sees(professor, student) && isInRange(professor)) {
    alert(professor, emit);
  } else {
    keepPost(professor, grid, emit);
  }
};
