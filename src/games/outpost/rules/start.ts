import { expectOneOf } from '../../../engine/expect.ts';
import type { Mode, ModeOption, Ranking, Setup } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { makeCompanion } from './companion.ts';
import { land } from './landing.ts';
import { PLANET_IDS, type PlanetId } from './planets.ts';
import { makePlayer } from './player.ts';
import { CRAFTED_KINDS, MATERIALS, POWER_UP_KINDS, type PowerUpKind, tableOf } from './power-up-kinds.ts';
import type { ModeId, World } from './state.ts';
import { mapOf, type PlanetMap } from './terrain/generate.ts';
import { register } from './world.ts';

const ranking: Ranking = { order: 'highest', unit: 'points' };
const PLANET: ModeOption = { id: 'planet', min: 1, max: PLANET_IDS.length, default: 1, effect: 'unranked' };

export const MODES = {
  expedition: { id: 'expedition', version: 1, players: 1, options: [PLANET], ranking },
  survival: { id: 'survival', version: 1, players: 1, options: [], ranking },
  coop: { id: 'coop', version: 1, players: 2, options: [PLANET], ranking },
} as const satisfies Record<ModeId, Mode>;

const MODE_IDS = Object.values(MODES).map(({ id }) => id);

function noneOf<Kind extends PowerUpKind>(kinds: readonly Kind[]): Record<Kind, number> {
  return tableOf(kinds, () => 0);
}

export function worldOn(map: PlanetMap, planet: PlanetId, mode: ModeId, seed: number): World {
  const world: World = {
    random: createRandom(seed),
    seed,
    outcome: 'unfinished',
    mode,
    ticks: 0,
    score: 0,
    planet,
    terrain: map.terrain,
    entities: [],
    nextId: 1,
    phase: 'landing',
    phaseTicks: 0,
    wave: 0,
    reserves: [],
    packTicks: 0,
    isBossDue: false,
    isLaboratoryOpen: false,
    stock: noneOf(MATERIALS),
    orders: [],
    belt: noneOf(CRAFTED_KINDS),
    counts: {
      defeated: 0,
      livesLost: 0,
      laboratoryVisits: 0,
      dropped: noneOf(MATERIALS),
      applied: noneOf(MATERIALS),
      fetched: noneOf(MATERIALS),
      ordered: noneOf(CRAFTED_KINDS),
      used: noneOf(POWER_UP_KINDS),
    },
  };
  register(world, makePlayer(), map.start);
  register(world, makeCompanion(), map.start);
  land(world, planet, map);
  return world;
}

export function startRun(setup: Setup): World {
  const mode = expectOneOf('mode', setup.mode, MODE_IDS);
  const planet = expectOneOf(
    'planet',
    PLANET_IDS[(setup.options[PLANET.id] ?? PLANET.default) - 1],
    PLANET_IDS,
  );
  return worldOn(mapOf(setup.seed, planet), planet, mode, setup.seed);
}
