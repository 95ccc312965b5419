import type { Tune } from '../../../../draw/sound/notation.ts';
import { type Scenery, sceneryOf } from '../../look.ts';
import type { BossId } from '../../rules/bosses/state.ts';
import type { BricksState } from '../../rules/state.ts';
import { DAWN_TUNE } from './dawn-tune.ts';
import { ECLIPSE_TUNE } from './eclipse-tune.ts';
import { FOUNDRY_TUNE } from './foundry-tune.ts';
import { MEADOW_TUNE } from './meadow-tune.ts';
import { NIGHT_TUNE } from './night-tune.ts';
import { ORBIT_TUNE } from './orbit-tune.ts';
import { QUEEN_TUNE } from './queen-tune.ts';
import { SERPENT_TUNE } from './serpent-tune.ts';
import { TITLE_TUNE } from './title-tune.ts';
import { UFO_TUNE } from './ufo-tune.ts';

export { soundOf } from './effects.ts';

const TUNES: Readonly<Record<Scenery, Tune>> = {
  'level-1': DAWN_TUNE,
  'level-2': NIGHT_TUNE,
  boss: UFO_TUNE,
  'world-1': MEADOW_TUNE,
  'world-2': FOUNDRY_TUNE,
  'world-3': ORBIT_TUNE,
};

const BOSS_TUNES: Readonly<Record<BossId, Tune>> = {
  queen: QUEEN_TUNE,
  serpent: SERPENT_TUNE,
  eclipse: ECLIPSE_TUNE,
};

export function tuneOf(state: BricksState | undefined): Tune {
  if (!state) return TITLE_TUNE;
  return state.boss ? BOSS_TUNES[state.boss.id] : TUNES[sceneryOf(state)];
}
