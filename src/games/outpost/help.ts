import type { Cartridge } from '../../cartridge/cartridge.ts';
import type { Legend } from '../../cartridge/dialog.ts';
import type { EffectLook } from '../../cartridge/hud.ts';
import { hazardFigure, POWER_UP_COLOURS, SHORT_NAMES } from './look.ts';
import { BOSS_KINDS, BOSSES, type BossKind } from './rules/aliens/boss-kinds.ts';
import { ENEMIES, ENEMY_KINDS, type EnemyKind } from './rules/aliens/enemy-kinds.ts';
import { type Hazard, PLANET_IDS, PLANETS } from './rules/planets.ts';
import { MATERIALS, POWER_UP_KINDS, POWER_UPS, type PowerUpKind, tableOf } from './rules/power-up-kinds.ts';

const ENEMY_HELP: Readonly<Record<EnemyKind, string>> = {
  gnasher: 'Hunts in packs. Back off as it winds up',
  spitter: 'Keeps away and spits. Close in on it',
  rammer: 'Plated in front. Strike it, or let it hit rock',
  lurker: 'Bursts up under you. Keep moving',
  caller: 'Summons mites until you kill it',
  mite: 'Quick, weak, and drops nothing',
};

const BOSS_HELP: Readonly<Record<BossKind, string>> = {
  'hive-queen': 'Spits acid, stomps, and breeds',
  'frost-golem': 'Charges, slams, and drops icicles',
  'magma-wyrm': 'Burrows, and breathes fire',
  'void-eye': 'Blinks about, with beams and spirals',
};

const HAZARD_HELP: Readonly<Record<Hazard, string>> = {
  bog: 'Bogs slow whoever wades in',
  ice: 'On ice you slide',
  vent: 'Vents glow, and then erupt',
  rift: 'Rifts drain you, and meteors fall',
};

function powerUpHelp(kind: PowerUpKind): string {
  const { summary, recipe } = POWER_UPS[kind];
  if (!recipe) return summary;
  const costs = MATERIALS.filter((material) => recipe[material] > 0);
  return `${summary} (${costs.map((material) => `${recipe[material]} ${POWER_UPS[material].name}`).join(', ')})`;
}

function legend(title: string, entries: Legend['entries']): Legend {
  return { kind: 'legend', title, entries };
}

export const HELP: Cartridge['help'] = {
  aim: [
    'Beat three waves and a boss on each of four planets. Your blaster fires by itself; a strike hits harder and recharges it, and nothing hurts you in a dodge. A marked area is about to be struck.',
    'Every drop is a choice: use it now, or leave it for your companion to fetch. In the laboratory, what it has fetched buys far stronger power-ups. You will need them.',
  ],
  legends: [
    legend(
      'Power-ups',
      POWER_UP_KINDS.map((kind) => ({ figure: kind, name: POWER_UPS[kind].name, text: powerUpHelp(kind) })),
    ),
    legend('Your outpost', [
      { figure: 'companion', name: 'Companion', text: 'Fetches drops, and crafts your orders' },
      { figure: 'laboratory', name: 'Laboratory', text: 'The fight waits while you are inside' },
      { figure: 'ship', name: 'Ship', text: 'Board it once the boss is beaten' },
    ]),
    legend(
      'Enemies',
      ENEMY_KINDS.map((kind) => ({ figure: kind, name: ENEMIES[kind].name, text: ENEMY_HELP[kind] })),
    ),
    legend(
      'Bosses',
      BOSS_KINDS.map((kind) => ({ figure: kind, name: BOSSES[kind].name, text: BOSS_HELP[kind] })),
    ),
    legend(
      'Planets',
      PLANET_IDS.map((planet) => {
        const { name, hazard } = PLANETS[planet];
        return { figure: hazardFigure(planet), name, text: HAZARD_HELP[hazard] };
      }),
    ),
  ],
};

const TIMED_KINDS = POWER_UP_KINDS.filter((kind) => 'duration' in POWER_UPS[kind]);

export const EFFECTS: Readonly<Record<string, EffectLook>> = tableOf(
  TIMED_KINDS,
  ({ name, symbol }, kind) => ({
    name,
    shortName: SHORT_NAMES[kind],
    symbol,
    figure: kind,
    colour: POWER_UP_COLOURS[kind],
  }),
);
