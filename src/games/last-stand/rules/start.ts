import { expectOneOf } from '../../../engine/expect.ts';
import type { Mode, ModeOption, Ranking, Setup } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { createHero, STARTING_BOMBS, startingPlace } from './hero.ts';
import { STAGES, stageAt } from './stages.ts';
import type { LastStandState, ModeId } from './state.ts';

const ranking: Ranking = { order: 'highest', unit: 'points' };
const STAGE: ModeOption = { id: 'stage', min: 1, max: STAGES.length, default: 1, effect: 'unranked' };

export const MODES = {
  classic: { id: 'classic', version: 1, players: 1, options: [], ranking },
  onslaught: { id: 'onslaught', version: 1, players: 1, options: [STAGE], ranking },
  coop: { id: 'coop', version: 1, players: 2, options: [STAGE], ranking },
} as const satisfies Record<ModeId, Mode>;

const MODE_IDS = Object.values(MODES).map(({ id }) => id);

export function startRun(setup: Setup): LastStandState {
  const mode = expectOneOf('mode', setup.mode, MODE_IDS);
  const { players } = MODES[mode];
  const level = setup.options[STAGE.id] ?? STAGE.default;
  const bombs = mode === 'classic' ? 0 : STARTING_BOMBS;
  return {
    random: createRandom(setup.seed),
    outcome: 'unfinished',
    mode,
    ticks: 0,
    score: 0,
    peakScore: 0,
    level,
    phase: mode === 'classic' ? 'waves' : 'intro',
    phaseTicks: 0,
    combo: { multiplier: 1, charge: 0, holdTicks: 0 },
    heroes: Array.from({ length: players }, (_, player) =>
      createHero(player, startingPlace(player, players), stageAt(level).weaponLevel, bombs),
    ),
    robots: [],
    boss: null,
    bullets: [],
    shots: [],
    hazards: [],
    pickups: [],
    nextId: 1,
  };
}
