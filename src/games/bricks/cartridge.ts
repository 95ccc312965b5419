import type { Cartridge } from '../../cartridge/cartridge.ts';
import { ACTIONS, BricksController } from './controller.ts';
import { courseOf } from './course.ts';
import { EFFECTS, HELP } from './help.ts';
import { pictureOf } from './picture.ts';
import { keysOf, landmarkOf, RACE } from './replay.ts';
import { waveOf } from './rules/endless/index.ts';
import { type BricksTypes, bricks } from './rules/game.ts';
import type { BricksState, Ending } from './rules/state.ts';

export interface BricksCartridge extends BricksTypes {
  /** The views need nothing but the state. */
  scene: undefined;
}

const VERDICTS: Readonly<Record<Ending, string>> = {
  'ufo-down': 'The UFO is down!',
  completed: 'Every level cleared!',
  skipped: 'Skipped to the end',
  'no-lives': 'Out of lives',
  overrun: 'The wall came down',
};

/** Only the limit on a run's length ends one without the rules' say. */
function verdictOf({ ending, boss, feed }: BricksState): string {
  if (ending === 'completed' && boss) return 'All three worlds are free!';
  const verdict = ending ? VERDICTS[ending] : 'Out of time';
  return feed ? `${verdict} in wave ${waveOf(feed)}` : verdict;
}

export const cartridge: Cartridge<BricksCartridge> = {
  game: bricks,
  tagline: 'Smash the walls. Down the UFO.',
  modes: {
    classic: { name: 'Classic', about: 'Two descending walls, seven power-ups, then the UFO.' },
    campaign: {
      name: 'Campaign',
      about: 'Three worlds of eight levels, with new bricks, new capsules and a boss in each.',
      options: { stage: { label: 'Stage', nameOf: (stage) => `From stage ${stage}` } },
    },
    endless: { name: 'Endless', about: 'The rows keep coming, faster and harder. Hold them back.' },
  },
  help: HELP,
  actions: ACTIONS,
  pointerHelp: 'The pointer steers too. Click to launch and to fire.',
  touch: {
    gesture: 'slide',
    cue: 'Slide to move',
    help: 'Slide a thumb anywhere to move the paddle, and tap to launch. Lasers fire while you touch.',
    tapAction: 'launch',
  },
  effects: EFFECTS,
  alarms: ['life-lost', 'descent', 'level-clear', 'won'],
  landmarkOf,
  keysOf,
  race: RACE,
  courseOf,
  ownLevels: 'LBreakout sets and layouts',
  createController: (attendant) => new BricksController(attendant),
  verdict: verdictOf,
  picture: pictureOf,
};
