import type { Tune } from '../../../../draw/sound/notation.ts';
import { stageIndexOf } from '../../look.ts';
import type { LastStandState } from '../../rules/state.ts';
import { BOSS_TUNE } from './boss-tune.ts';
import { FOUNDRY_TUNE } from './foundry-tune.ts';
import { HARBOUR_TUNE } from './harbour-tune.ts';
import { ORBIT_TUNE } from './orbit-tune.ts';
import { RUINS_TUNE } from './ruins-tune.ts';
import { STORM_TUNE } from './storm-tune.ts';
import { TITLE_TUNE } from './title-tune.ts';

export { soundOf } from './effects.ts';

const STAGE_TUNES: readonly Tune[] = [RUINS_TUNE, HARBOUR_TUNE, FOUNDRY_TUNE, STORM_TUNE, ORBIT_TUNE];

export function tuneOf(state: LastStandState | undefined): Tune {
  if (!state) return TITLE_TUNE;
  if (state.phase === 'alarm' || state.phase === 'boss') return BOSS_TUNE;
  return STAGE_TUNES[stageIndexOf(state)] ?? RUINS_TUNE;
}
