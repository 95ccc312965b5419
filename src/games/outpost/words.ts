// Why nothing happened, for the player.
import type { Futility, Refused } from './rules/events.ts';
import { MATERIALS, MAX_LIVES, type Materials, POWER_UPS } from './rules/power-up-kinds.ts';
import type { ModeId } from './rules/state.ts';

const FUTILITIES: Readonly<Record<Futility, string>> = {
  'full-health': 'you are at full health',
  'full-lives': `you already have ${MAX_LIVES} lives`,
  'no-enemy': 'there is no enemy that it can take',
  'too-few-enemies': 'it needs two enemies or more',
  unfit: 'it would do nothing',
};

/** "2 more Health, 1 more Movement" */
export function shortfallOf(missing: Materials): string {
  return MATERIALS.filter((material) => missing[material] > 0)
    .map((material) => `${missing[material]} more ${POWER_UPS[material].name}`)
    .join(', ');
}

export function refusalOf(refused: Refused, mode: ModeId): string {
  if (refused.reason === 'planet-not-cleared') {
    return mode === 'survival'
      ? 'The ship is grounded. Hold out!'
      : "The ship leaves once this planet's boss is beaten.";
  }
  const { name } = POWER_UPS[refused.kind];
  if (refused.reason === 'cannot-afford') return `${name} needs ${shortfallOf(refused.missing)}.`;
  if (refused.reason === 'empty-slot') return `No ${name} on your belt. Craft it in the laboratory.`;
  return `${name} is kept: ${FUTILITIES[refused.reason]}.`;
}
