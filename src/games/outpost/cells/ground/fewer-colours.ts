// The planets where their own colours would be greys, or glare.
import type { Capabilities } from '../../../../draw/cells/capabilities.ts';
import { DARK } from '../../../../draw/cells/dark-hues.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { PlanetId } from '../../rules/planets.ts';
import { LANDSCAPES, type Landscape } from './landscapes.ts';

/** No two of a planet's are the same: the ground tells its parts by their colours. */
type Grounds = Readonly<Record<'soil' | 'patch' | 'rock' | 'cliff' | 'pool' | 'hazard', Colour>>;

const IN_256: Readonly<Record<PlanetId, Grounds>> = {
  mire: {
    soil: DARK.purple,
    patch: 0x262626,
    rock: DARK.slate,
    cliff: 0x444444,
    pool: 0x005f87,
    hazard: DARK.olive,
  },
  glacier: {
    soil: DARK.navy,
    patch: 0x000087,
    rock: DARK.slate,
    cliff: 0x444444,
    pool: 0x080808,
    hazard: 0x005f87,
  },
  caldera: {
    soil: DARK.red,
    patch: 0x262626,
    rock: 0x875f5f,
    cliff: 0x444444,
    pool: 0xd75f00,
    hazard: 0x080808,
  },
  hollow: {
    soil: DARK.navy,
    patch: 0x1c1c1c,
    rock: DARK.teal,
    cliff: 0x303030,
    pool: 0x000000,
    hazard: 0x5f0087,
  },
};

/** Black in sixteen colours, which leaves a texture's characters. */
const UNLIT = { rock: 0x303030, hazard: 0x282828 };

export function landscapeOf(planet: PlanetId, { colours, isUnicode }: Capabilities): Landscape {
  // Without colour or half blocks, too little of a tree is left to show that it is in the way.
  const full = { ...LANDSCAPES[planet], hasPlainProps: colours === 'none' || !isUnicode };
  const { rock, pool, hazard } = full;
  if (colours === '16') {
    return { ...full, rock: { ...rock, paper: UNLIT.rock }, hazard: { ...hazard, paper: UNLIT.hazard } };
  }
  if (colours !== '256') return full;
  const grounds = IN_256[planet];
  return {
    ...full,
    ...grounds,
    rock: { ...rock, paper: grounds.rock },
    pool: { ...pool, paper: grounds.pool },
    hazard: { ...hazard, paper: grounds.hazard },
  };
}
