// What a replay marks and shows as pressed, and how a run is raced.
import type { Race } from '../../cartridge/cartridge.ts';
import { keysOfPush, keysOfSwitches } from '../../steering/pressed.ts';
import { progressOf } from './course.ts';
import type { MazeEvent } from './rules/events.ts';
import type { MazeInput } from './rules/input.ts';
import { ITEMS } from './rules/item-kinds.ts';
import { PROFESSORS } from './rules/professor-kinds.ts';
import type { MazeState } from './rules/state.ts';
import { HEADINGS, isWay } from './rules/ways.ts';

export function landmarkOf(event: MazeEvent, { floor }: MazeState): string | undefined {
  switch (event.type) {
    case 'floor-started':
      return `Floor ${event.floor}: ${floor.plan.name}`;
    case 'item-taken':
      return ITEMS[event.kind].name;
    case 'caught':
      return `Lecture from ${PROFESSORS[event.kind].name}`;
    case 'professor-defeated':
      return `${PROFESSORS[event.kind].name} defeated`;
    case 'floor-finished':
      return `Exit, grade ${event.report.grade}`;
    default:
      return undefined;
  }
}

/** The fallback is left out: mostly it is the way the student was running, and no key. */
export function keysOf(input: MazeInput): string[] {
  const moves = isWay(input.way) ? keysOfPush(HEADINGS[input.way], 0) : [];
  return [...moves, ...keysOfSwitches(input, ['pencil'])];
}

export const RACE: Race<MazeState> = {
  placeOf: (ghost, live) => (ghost.floor.number === live.floor.number ? ghost.student : undefined),
  clockOf: ({ clockTicks }) => clockTicks,
  progressOf,
};
