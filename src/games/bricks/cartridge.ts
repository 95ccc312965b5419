import type { Cartridge } from '../../cartridge/cartridge.ts';
import { ACTIONS, BricksController } from './controller.ts';
import { EFFECTS, HELP } from './help.ts';
import { pictureOf } from './picture.ts';
import { keysOf, landmarkOf, RACE } from './replay.ts';
import { type BricksTypes, bricks } from './rules/game.ts';
import type { Ending } from './rules/state.ts';

export interface BricksCartridge extends BricksTypes {
  /** The views need nothing but the state. */
  scene: undefined;
}

const VERDICTS: Readonly<Record<Ending, string>> = {
  'ufo-down': 'The UFO is down!',
  skipped: 'Skipped to the end',
  'no-lives': 'Out of lives',
  overrun: 'The wall came down',
};

export const cartridge: Cartridge<BricksCartridge> = {
  game: bricks,
  tagline: 'Smash the walls. Down the UFO.',
  modes: {
    classic: { name: 'Classic', about: 'Two descending walls, seven power-ups, then the UFO.' },
  },
  help: HELP,
  actions: ACTIONS,
  pointerHelp: 'The pointer steers too. Click or tap to launch and to fire.',
  effects: EFFECTS,
  alarms: ['life-lost', 'descent', 'level-clear', 'won'],
  landmarkOf,
  keysOf,
  race: RACE,
  createController: () => new BricksController(),
  // Only the limit on a run's length ends one without the rules' say.
  verdict: ({ ending }) => (ending ? VERDICTS[ending] : 'Out of time'),
  picture: pictureOf,
};
