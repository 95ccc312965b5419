// What a replay marks and shows as pressed, and how a run is raced.
import type { Race } from '../../cartridge/cartridge.ts';
import { keysOfPush, keysOfSwitches } from '../../steering/pressed.ts';
import { BOSSES } from './rules/boss-kinds.ts';
import type { LastStandEvent } from './rules/events.ts';
import type { LastStandInput } from './rules/input.ts';
import { PICKUPS } from './rules/pickup-kinds.ts';
import { stageAt } from './rules/stages.ts';
import type { LastStandState } from './rules/state.ts';

/** Classic's levels come every few seconds. */
const LEVELS_PER_LANDMARK = 5;

export function landmarkOf(event: LastStandEvent, { heroes }: LastStandState): string | undefined {
  switch (event.type) {
    case 'level-up':
      return event.level % LEVELS_PER_LANDMARK === 0 ? `Level ${event.level}` : undefined;
    case 'stage-start':
      return `Stage ${event.stage}: ${stageAt(event.stage).name}`;
    case 'boss-alarm':
      return `${BOSSES[event.kind].name} attacks`;
    case 'boss-down':
      return `${BOSSES[event.kind].name} down`;
    case 'warden-escape':
      return 'A boss escapes';
    case 'life-lost':
      return heroes.length > 1 ? `P${event.player + 1} loses a life` : 'Life lost';
    case 'pickup-collect':
      return event.kind === 'life' ? PICKUPS.life.name : undefined;
    default:
      return undefined;
  }
}

export function keysOf(input: LastStandInput, player: number): string[] {
  return [...keysOfPush(input, player), ...keysOfSwitches(input, ['fire', 'bomb'], player)];
}

export const RACE: Race<LastStandState> = {
  placeOf: ({ outcome, heroes }) =>
    outcome === 'unfinished' ? heroes.find(({ lives }) => lives > 0) : undefined,
};
