import type { Mode, Ranking } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { CLASSIC_PLAN } from './plans/classic.ts';
import { SEMESTER_FLOORS } from './plans/floors.ts';
import { generateFloor, generateRandom } from './plans/generate.ts';
import type { Plan } from './plans/plan.ts';
import type { ModeId } from './state.ts';

const FASTEST: Ranking = { order: 'lowest', unit: 'milliseconds', needsWin: true };
const FASTEST_BY_SEED: Ranking = { ...FASTEST, isBySeed: true };

export const MODES: Readonly<Record<ModeId, Mode>> = {
  classic: { id: 'classic', version: 1, players: 1, options: [], ranking: FASTEST },
  semester: { id: 'semester', version: 1, players: 1, options: [], ranking: FASTEST_BY_SEED },
  random: { id: 'random', version: 1, players: 1, options: [], ranking: FASTEST_BY_SEED },
};

/** The floors of a mode, when people bring none of their own. */
interface Building {
  readonly floorCount: number;
  planOf(random: Random, floorIndex: number): Plan;
}

export const BUILDINGS: Readonly<Record<ModeId, Building>> = {
  classic: { floorCount: 1, planOf: () => CLASSIC_PLAN },
  semester: { floorCount: SEMESTER_FLOORS.length, planOf: generateFloor },
  random: { floorCount: 1, planOf: generateRandom },
};
