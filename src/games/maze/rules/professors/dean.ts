import { cellAt } from '../../../../engine/grid.ts';
import { isFairGame } from '../lectures.ts';
import { PROFESSORS } from '../professor-kinds.ts';
import { type Habit, setMood } from './moods.ts';
import { findRoute } from './search.ts';
import { keepTime, walk } from './walking.ts';

/** He thinks again after this share of a route: often when he is near, and seldom when a search is long. */
const SHARE_WALKED = 1 / 6;

/** He gives a lectured student a head start, and otherwise never stops. */
export const stalk: Habit = (professor, { student }, grid) => {
  const mood = isFairGame(student) ? 'chasing' : 'calm';
  if (professor.mood !== mood) setMood(professor, mood);
  if (mood === 'calm') return;
  if (professor.route.length === 0 && keepTime(professor)) {
    const tile = cellAt(grid, professor);
    const route = findRoute(grid, tile, cellAt(grid, student));
    professor.route = route.slice(-Math.ceil(route.length * SHARE_WALKED));
    // Only when he can get no nearer, as at a locked door, does he wait a beat between searches.
    if (route[0] !== tile) professor.turnTicks = 0;
  }
  walk(professor, grid, PROFESSORS.dean.chaseSpeed);
};
