// What a replay marks and shows as pressed, and how a run is raced.
import type { Race } from '../../cartridge/cartridge.ts';
import { keysOfPush, keysOfSwitches, POINTER } from '../../steering/pressed.ts';
import { centreOf } from './rules/board.ts';
import type { BricksEvent } from './rules/events.ts';
import type { BricksInput } from './rules/input.ts';
import { POWER_UPS } from './rules/power-ups.ts';
import type { BricksState, PowerId } from './rules/state.ts';

/** Those that tear a wall down. Marking every capsule would bury the levels. */
const SHOWY_POWERS: readonly PowerId[] = ['M', 'T', 'L'];

export function landmarkOf(event: BricksEvent): string | undefined {
  switch (event.type) {
    case 'level-clear':
      return `Level ${event.level + 1} cleared`;
    case 'level-start':
      return event.isBoss ? 'Boss battle' : `Level ${event.level + 1}`;
    case 'power-collect':
      return SHOWY_POWERS.includes(event.power) ? POWER_UPS[event.power].name : undefined;
    case 'life-lost':
      return event.cause === 'bomb' ? 'Hit by a bomb' : 'Ball lost';
    case 'shield':
      return 'UFO raises a shield';
    case 'ufo-down':
      return 'UFO down';
    case 'lost':
      return event.ending === 'overrun' ? 'The wall came down' : undefined;
    default:
      return undefined;
  }
}

export function keysOf(input: BricksInput): string[] {
  const steering = input.aim ? [POINTER] : keysOfPush({ x: input.move, y: 0 }, 0);
  return [...steering, ...keysOfSwitches(input, ['launch', 'fire', 'skip'])];
}

export const RACE: Race<BricksState> = {
  placeOf: ({ outcome, paddle }) => (outcome === 'unfinished' ? centreOf(paddle) : undefined),
};
