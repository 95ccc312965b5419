import type { Tune } from '../../../../draw/sound/notation.ts';
import type { PlanetId } from '../../rules/planets.ts';
import type { World } from '../../rules/state.ts';
import { BOSS_TUNE } from './boss-tune.ts';
import { CALDERA_TUNE } from './caldera-tune.ts';
import { GLACIER_TUNE } from './glacier-tune.ts';
import { HOLLOW_TUNE } from './hollow-tune.ts';
import { MIRE_TUNE } from './mire-tune.ts';
import { TITLE_TUNE } from './title-tune.ts';

export { soundOf } from './effects.ts';

const PLANET_TUNES: Readonly<Record<PlanetId, Tune>> = {
  mire: MIRE_TUNE,
  glacier: GLACIER_TUNE,
  caldera: CALDERA_TUNE,
  hollow: HOLLOW_TUNE,
};

export function tuneOf(world: Pick<World, 'planet' | 'phase'> | undefined): Tune {
  if (!world) return TITLE_TUNE;
  return world.phase === 'boss' ? BOSS_TUNE : PLANET_TUNES[world.planet];
}
