import type { Cartridge, OptionWording } from '../../cartridge/cartridge.ts';
import { counted } from '../../formats/words.ts';
import { ACTIONS } from './actions.ts';
import { OutpostController } from './controller.ts';
import { EFFECTS, HELP } from './help.ts';
import { pictureOf } from './picture.ts';
import { keysOf, landmarkOf, RACE } from './replay.ts';
import { type OutpostTypes, outpost } from './rules/game.ts';
import { PLANET_IDS, PLANETS } from './rules/planets.ts';
import type { World } from './rules/state.ts';
import type { OutpostScene } from './scene.ts';

export interface OutpostCartridge extends OutpostTypes {
  scene: OutpostScene;
}

const PLANET: OptionWording = {
  label: 'Planet',
  nameOf: (planet) => `${planet}. ${PLANETS[PLANET_IDS[planet - 1] ?? PLANET_IDS[0]].name}`,
  aboutOf: (planet) =>
    planet === 1 ? 'The whole expedition, for a ranked score.' : 'Practice: the run is unranked.',
};

function verdictOf({ outcome, mode, planet, wave }: World): string {
  if (outcome === 'won') return 'The ship is on its way home!';
  // Only the limit on a run's length ends one without the rules' say.
  if (outcome === 'unfinished') return 'Out of time';
  return mode === 'survival'
    ? `Overrun after ${counted(wave, 'wave', 'waves')}`
    : `Lost on ${PLANETS[planet].name}`;
}

export const cartridge: Cartridge<OutpostCartridge> = {
  game: outpost,
  tagline: 'Use it now, or craft something better.',
  modes: {
    expedition: {
      name: 'Expedition',
      about: 'Four planets, four bosses, one ship home.',
      options: { planet: PLANET },
    },
    survival: { name: 'Survival', about: 'One map, and waves without end.' },
    coop: { name: 'Co-op', about: 'A friend flies the companion.', options: { planet: PLANET } },
  },
  help: HELP,
  actions: ACTIONS,
  pointerHelp:
    'Hold the mouse down, or tilt the right stick, to aim and fire. Otherwise you aim at the nearest enemy.',
  touch: {
    gesture: 'sticks',
    cue: 'Move',
    help: 'Your left thumb moves, from wherever it lands. The blaster aims itself, unless you drag on the right to aim it. Tap an item on your belt to use it.',
  },
  effects: EFFECTS,
  isCrowded: true,
  alarms: ['life-lost', 'boss-coming', 'delivered', 'planet-cleared', 'won'],
  previewStartSeconds: 14,
  landmarkOf,
  keysOf,
  race: RACE,
  createController: (attendant) => new OutpostController(attendant),
  verdict: verdictOf,
  picture: pictureOf,
};
