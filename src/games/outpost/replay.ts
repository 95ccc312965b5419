// What a replay marks and shows as pressed, and how a run is raced.
import type { Race } from '../../cartridge/cartridge.ts';
import { keyOf, keysOfPush, keysOfSwitches, POINTER } from '../../steering/pressed.ts';
import { COMPANION_SEAT } from './actions.ts';
import { BOSSES } from './rules/aliens/boss-kinds.ts';
import type { OutpostEvent } from './rules/events.ts';
import type { OutpostInput } from './rules/input.ts';
import { PLANETS } from './rules/planets.ts';
import { CRAFTED_KINDS, POWER_UPS } from './rules/power-up-kinds.ts';
import type { World } from './rules/state.ts';
import { playerOf } from './rules/world.ts';

export function landmarkOf(event: OutpostEvent, { counts }: World): string | undefined {
  switch (event.type) {
    case 'landed':
      return `Landed on ${PLANETS[event.planet].name}`;
    case 'wave-began':
      return `Wave ${event.wave}`;
    case 'boss-coming':
      return `${BOSSES[event.kind].name} attacks`;
    case 'planet-cleared':
      return `${PLANETS[event.planet].name} cleared`;
    case 'life-lost':
      return 'Life lost';
    case 'ordered':
      // A run crafts the same few things many times over.
      return counts.ordered[event.kind] === 1 ? `First ${POWER_UPS[event.kind].name}` : undefined;
    default:
      return undefined;
  }
}

export function keysOf(input: OutpostInput, player: number): string[] {
  const moves = keysOfPush(input, player);
  if (player === COMPANION_SEAT) return input.fire ? [...moves, keyOf('zap', player)] : moves;
  const slot = CRAFTED_KINDS[(input.use || input.order) - 1];
  return [
    ...moves,
    // Fire with no aim is the automatic kind, for which nothing is pressed.
    ...(input.fire && input.aim ? [POINTER] : []),
    ...keysOfSwitches(input, ['dodge', 'strike', 'interact']),
    ...(slot ? [keyOf(slot)] : []),
  ];
}

export const RACE: Race<World> = {
  clockOf: ({ ticks }) => ticks,
  placeOf(ghost, live) {
    const isOut = ghost.outcome === 'unfinished' && ghost.phase !== 'leaving';
    return isOut && ghost.planet === live.planet ? playerOf(ghost).position : undefined;
  },
};
