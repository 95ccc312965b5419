import type { Tune } from '../../../../draw/sound/notation.ts';
import type { LookId, Plan } from '../../rules/plans/plan.ts';
import { BASEMENT_TUNE } from './basement-tune.ts';
import { GYM_TUNE } from './gym-tune.ts';
import { HALLS_TUNE } from './halls-tune.ts';
import { LABORATORIES_TUNE } from './laboratories-tune.ts';
import { LIBRARY_TUNE } from './library-tune.ts';
import { TITLE_TUNE } from './title-tune.ts';

export { soundOf } from './effects.ts';

const TUNES: Readonly<Record<LookId, Tune>> = {
  halls: HALLS_TUNE,
  library: LIBRARY_TUNE,
  laboratories: LABORATORIES_TUNE,
  gym: GYM_TUNE,
  basement: BASEMENT_TUNE,
};

export function tuneOf(state: { readonly floor: { readonly plan: Pick<Plan, 'look'> } } | undefined): Tune {
  return state ? TUNES[state.floor.plan.look] : TITLE_TUNE;
}
