import type { Dashboard, Hud, Readout } from '../../cartridge/hud.ts';
import type { TouchButton } from '../../cartridge/touch.ts';
import { secondsLeft } from '../../engine/time.ts';
import { counted } from '../../formats/words.ts';
import { headCountOf } from './head-count.ts';
import { stockOf } from './laboratory-panel.ts';
import { PLANET_IDS, PLANETS, planetNumber } from './rules/planets.ts';
import { CRAFTED_KINDS, MAX_LIVES, POWER_UPS } from './rules/power-up-kinds.ts';
import type { World } from './rules/state.ts';
import { PACING, WAVES_PER_PLANET } from './rules/waves.ts';
import { playerOf } from './rules/world.ts';
import type { OutpostScene } from './scene.ts';

function progressOf({ mode, planet, wave }: World): Readout[] {
  const shown = Math.max(1, wave);
  if (mode === 'survival') return [{ kind: 'value', label: 'Wave', text: String(shown) }];
  return [
    {
      kind: 'stage',
      label: 'Planet',
      name: PLANETS[planet].name,
      at: planetNumber(planet),
      of: PLANET_IDS.length,
    },
    { kind: 'value', label: 'Wave', text: `${shown}/${WAVES_PER_PLANET}` },
  ];
}

function headlineOf(world: World): Dashboard['headline'] {
  const { phase, phaseTicks, wave } = world;
  const countdown = (ticks: number): string => `${secondsLeft(ticks - phaseTicks)} s`;
  const { here, coming } = headCountOf(world);
  const present = counted(here, 'enemy', 'enemies');
  const enemies = coming > 0 ? `${present}, ${coming} to come` : present;
  switch (phase) {
    case 'landing':
      return { title: 'Landed', detail: `First wave in ${countdown(PACING.landingTicks)}` };
    case 'wave':
      return { title: `Wave ${wave}`, detail: enemies };
    case 'lull':
      return { title: 'Lull', detail: `${countdown(PACING.lullTicks)} to craft` };
    case 'boss':
      return { title: 'Boss', detail: enemies };
    case 'cleared':
      return { title: 'Cleared', detail: 'Board the ship' };
    case 'leaving':
      return { title: 'Cleared', detail: world.outcome === 'won' ? 'Homeward bound' : 'Lift-off' };
  }
}

function dashboardOf(world: World, { chosenSlot }: OutpostScene): Dashboard {
  const { health } = playerOf(world);
  return {
    gauge: { figure: 'player', name: 'Health', count: Math.ceil(health.current), most: health.max },
    headline: headlineOf(world),
    stock: stockOf(world),
    slots: CRAFTED_KINDS.map((kind, slot) => ({
      action: kind,
      figure: kind,
      name: POWER_UPS[kind].name,
      count: world.belt[kind],
      isOn: slot === chosenSlot || undefined,
    })),
  };
}

function touchButtonsOf({ prompt }: OutpostScene): TouchButton[] {
  return [
    { action: 'dodge', label: 'Dodge', sign: 'dash' },
    { action: 'strike', label: 'Strike', sign: 'slash' },
    { action: 'interact', label: 'Use', sign: 'hand', isDisabled: prompt === undefined },
  ];
}

export function hudOf(world: World, scene: OutpostScene): Hud {
  const { lives } = playerOf(world).player;
  return {
    readouts: [...progressOf(world), { kind: 'lives', left: lives, most: MAX_LIVES }],
    touchButtons: touchButtonsOf(scene),
    dashboard: dashboardOf(world, scene),
    // It leaves out what changes with every hit, which would talk over the game.
    narration: scene.speech?.text ?? `${headlineOf(world).title}. ${counted(lives, 'life', 'lives')} left.`,
  };
}
