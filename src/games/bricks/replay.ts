// What a replay marks and shows as pressed, and how a run is raced.
import type { Race } from '../../cartridge/cartridge.ts';
import { keysOfPush, keysOfSwitches, POINTER } from '../../steering/pressed.ts';
import { centreOf } from './rules/board.ts';
import { BOSSES } from './rules/bosses/table.ts';
import type { BricksEvent, LifeLoss } from './rules/events.ts';
import type { BricksInput } from './rules/input.ts';
import { titleOf } from './rules/levels.ts';
import { POWER_UPS } from './rules/power-ups.ts';
import type { BricksState, PowerId } from './rules/state.ts';

/** Those that tear a wall down. Marking every capsule would bury the levels. */
const SHOWY_POWERS: readonly PowerId[] = ['M', 'T', 'L', 'blast'];

const LIFE_LOSSES: Readonly<Record<LifeLoss, string>> = {
  ball: 'Ball lost',
  bomb: 'Hit by a bomb',
  overrun: 'The wall came down',
};

export function landmarkOf(event: BricksEvent, { boss, levels }: BricksState): string | undefined {
  switch (event.type) {
    case 'level-clear':
      return `${titleOf({ levels, level: event.level })} cleared`;
    case 'level-start':
      return event.isBoss ? 'Boss battle' : titleOf({ levels, level: event.level });
    case 'power-collect':
      return SHOWY_POWERS.includes(event.power) ? POWER_UPS[event.power].name : undefined;
    case 'life-lost':
      return boss && event.cause === 'bomb' ? 'Hit by the boss' : LIFE_LOSSES[event.cause];
    case 'wave':
      return `Wave ${event.wave}`;
    case 'boss-phase':
      return 'The boss fights harder';
    case 'boss-down':
      return `${BOSSES[event.boss].name} down`;
    case 'shield':
      return 'UFO raises a shield';
    case 'ufo-down':
      return 'UFO down';
    case 'lost':
      return event.ending === 'overrun' ? LIFE_LOSSES.overrun : undefined;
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
