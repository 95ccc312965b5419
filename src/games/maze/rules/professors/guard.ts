import { isOpenCell } from '../../../../engine/grid.ts';
import { tileBeside } from '../layout.ts';
import { OPPOSITE } from '../ways.ts';
import type { Habit } from './moods.ts';
import { stare } from './stare.ts';
import { keepTime, nextOpenWay, turnTo } from './walking.ts';

/** She looks both ways along her corridor, even round a bend. In a dead end she turns to the wall. */
export const guard: Habit = (professor, state, grid, emit) => {
  stare(professor, state, emit);
  if (professor.mood === 'lecturing' || !keepTime(professor)) return;
  const { home, facing } = professor;
  const behind = OPPOSITE[facing];
  const aside = nextOpenWay(grid, home, facing);
  const turnsAbout = aside === facing || isOpenCell(grid, tileBeside(grid, home, behind));
  turnTo(professor, turnsAbout ? behind : aside, emit);
};
