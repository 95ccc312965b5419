import type { Cartridge, OptionWording } from '../../cartridge/cartridge.ts';
import { ACTIONS } from './actions.ts';
import { LastStandController } from './controller.ts';
import { EFFECTS, HELP } from './help.ts';
import { pictureOf } from './picture.ts';
import { keysOf, landmarkOf, RACE } from './replay.ts';
import { type LastStandTypes, lastStand } from './rules/game.ts';
import { stageAt } from './rules/stages.ts';
import type { LastStandState } from './rules/state.ts';

export interface LastStandCartridge extends LastStandTypes {
  /** The views need nothing but the state. */
  scene: undefined;
}

const STAGE: OptionWording = {
  label: 'Stage',
  nameOf: (stage) => `${stage}. ${stageAt(stage).name}`,
  aboutOf: (stage) => (stage === 1 ? 'The whole war, for a ranked score.' : 'Practice: the run is unranked.'),
};

function verdictOf({ outcome }: LastStandState): string {
  if (outcome === 'won') return 'The robot army is beaten!';
  // Only the limit on a run's length ends one without the rules' say.
  return outcome === 'lost' ? 'The robots broke through' : 'Out of time';
}

export const cartridge: Cartridge<LastStandCartridge> = {
  game: lastStand,
  tagline: 'One hero. An army of robots.',
  modes: {
    classic: { name: 'Classic', about: 'Hold out for as long as you can.' },
    onslaught: {
      name: 'Onslaught',
      about: 'Five stages, five bosses, three weapons.',
      options: { stage: STAGE },
    },
    coop: { name: 'Co-op', about: 'Onslaught for two.', options: { stage: STAGE } },
  },
  menu: { start: 'Start Game', scores: 'High Score' },
  help: HELP,
  actions: ACTIONS,
  pointerHelp: 'Alone, you have both sets of keys. The pointer steers too; hold it down to fire.',
  touch: {
    gesture: 'drag',
    cue: 'Drag to fly and fire',
    help: 'Drag anywhere: the hero copies your finger, and fires for as long as it is down.',
    prefersSideways: true,
  },
  effects: EFFECTS,
  alarms: ['life-lost', 'boss-alarm', 'warden-escape', 'stage-clear', 'won'],
  previewStartSeconds: 20,
  landmarkOf,
  keysOf,
  race: RACE,
  createController: () => new LastStandController(),
  levelOf: ({ level }) => level,
  verdict: verdictOf,
  picture: pictureOf,
};
