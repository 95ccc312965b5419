// What the professors who leave a post have in common: watching from it, and finding the way back.
import { cellAt, type Grid } from '../../../../engine/grid.ts';
import type { Emit } from '../events.ts';
import { PROFESSORS } from '../professor-kinds.ts';
import type { Professor } from '../state.ts';
import { about, setMood } from './moods.ts';
import { keepTime, nextOpenWay, turnTo, walk } from './walking.ts';

/** Walks, and keeps the trail home free of loops. */
function roam(professor: Professor, grid: Grid, speed: number): void {
  walk(professor, grid, speed);
  const { trail } = professor;
  const tile = cellAt(grid, professor);
  const earlier = trail.lastIndexOf(tile);
  if (earlier < 0) trail.push(tile);
  else if (earlier < trail.length - 1) trail.length = earlier + 1;
}

export function isInRange({ kind, trail }: Professor): boolean {
  return trail.length <= PROFESSORS[kind].rangeTiles;
}

function headHome(professor: Professor): void {
  const { trail } = professor;
  professor.route = trail.length > 1 ? trail.slice(0, -1) : [professor.home];
  setMood(professor, 'returning');
}

export function giveUp(professor: Professor, emit: Emit): void {
  headHome(professor);
  emit({ type: 'gave-up', ...about(professor) });
}

export function pursue(professor: Professor, grid: Grid): void {
  roam(professor, grid, PROFESSORS[professor.kind].chaseSpeed);
}

/** With nobody to go after: back to the post, and then a look down each corridor in turn. */
export function keepPost(professor: Professor, grid: Grid, emit: Emit): void {
  if (professor.mood === 'lecturing') headHome(professor);
  if (professor.mood === 'returning') {
    const { walkSpeed, beatTicks } = PROFESSORS[professor.kind];
    roam(professor, grid, walkSpeed);
    if (professor.route.length > 0) return;
    setMood(professor, 'calm');
    professor.turnTicks = beatTicks;
  } else if (keepTime(professor)) {
    turnTo(professor, nextOpenWay(grid, professor.home, professor.facing), emit);
  }
}
