import type { Tune } from '../../../../draw/sound/notation.ts';
import { type Scenery, sceneryOf } from '../../look.ts';
import type { BricksState } from '../../rules/state.ts';
import { BOSS_TUNE } from './boss-tune.ts';
import { DAWN_TUNE } from './dawn-tune.ts';
import { FOUNDRY_TUNE } from './foundry-tune.ts';
import { MEADOW_TUNE } from './meadow-tune.ts';
import { NIGHT_TUNE } from './night-tune.ts';
import { ORBIT_TUNE } from './orbit-tune.ts';
import { TITLE_TUNE } from './title-tune.ts';

export { soundOf } from './effects.ts';

const TUNES: Readonly<Record<Scenery, Tune>> = {
  'level-1': DAWN_TUNE,
  'level-2': NIGHT_TUNE,
  boss: BOSS_TUNE,
  'world-1': MEADOW_TUNE,
  'world-2': FOUNDRY_TUNE,
  'world-3': ORBIT_TUNE,
};

export function tuneOf(state: BricksState | undefined): Tune {
  if (!state) return TITLE_TUNE;
  return state.boss ? BOSS_TUNE : TUNES[sceneryOf(state)];
}
