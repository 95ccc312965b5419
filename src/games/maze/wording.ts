// What both hosts say about a floor.
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { MILLISECONDS_PER_SECOND, resultOf } from './rules/run.ts';
import type { MazeState, Report } from './rules/state.ts';

type Mark = readonly [name: string, value: string];

function inSeconds(seconds: number): string {
  return `${seconds.toFixed(1)} s`;
}

/** The lines of a report card. They end with what is graded, and what it is graded against. */
export function marksOf({ ticks, points, lectures, parTicks }: Report): Mark[] {
  return [
    ['Lectures', `${lectures}`],
    ['Time', inSeconds(ticks / TICKS_PER_SECOND)],
    ['Points', `${points}`],
    ['Time less points', inSeconds(resultOf(ticks, points) / MILLISECONDS_PER_SECOND)],
    ['Par', inSeconds(parTicks / TICKS_PER_SECOND)],
  ];
}

/** What a floor's banner says of it, besides its name and number. */
export function termsOf({ floor }: MazeState): string[] {
  const par = `Par ${Math.round(floor.parTicks / TICKS_PER_SECOND)} s`;
  return floor.plan.isDark ? ['Lights out', par] : [par];
}
