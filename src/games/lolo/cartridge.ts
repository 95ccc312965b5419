import type { Cartridge } from '../../cartridge/cartridge.ts';
import { ACTIONS, LoloController } from './controller.ts';
import { HELP, MODE_WORDING } from './help.ts';
import { pictureOf } from './picture.ts';
import { keysOf, landmarkOf } from './replay.ts';
import { type LoloTypes, lolo } from './rules/game.ts';
import type { Ending, LoloState } from './rules/state.ts';
import type { Scene } from './scene.ts';

export interface LoloCartridge extends LoloTypes {
  scene: Scene;
}

const VERDICTS: Readonly<Record<Ending, string>> = {
  stuck: 'No joins left',
  finished: 'No joins left',
  'made-13': 'You made 13!',
  'objectives-cleared': 'Every goal cleared!',
  'out-of-moves': 'Out of moves',
};

function verdictOf({ players: [first, second], ending, outcome, moves }: LoloState): string {
  // The window's title names the winner.
  if (second) return `${Math.max(first.score, second.score)} to ${Math.min(first.score, second.score)}`;
  if (ending === 'out-of-moves' && outcome === 'won') return `All ${moves} moves played`;
  // Only the limit on a run's length ends one without the rules' say.
  return VERDICTS[ending ?? 'out-of-moves'];
}

function duelTitle({ players: [first, second] }: LoloState, { names }: Scene): string | undefined {
  if (!second) return undefined;
  return first.score === second.score ? 'A Draw' : `${names[first.score > second.score ? 0 : 1]} Won!`;
}

export const cartridge: Cartridge<LoloCartridge> = {
  game: lolo,
  tagline: 'Link three. Join. Reach the star.',
  modes: MODE_WORDING,
  help: HELP,
  ownLevels: 'puzzles and games',
  actions: ACTIONS,
  pointerHelp: 'Point at a tile to see its join, and click to make it.',
  touch: {
    gesture: 'tap',
    cue: 'Tap a group to join it. Hold to look first.',
    help: 'Tap a group to join it. Hold a finger down to see what it would make, and slide off the board to leave it.',
  },
  effects: {},
  alarms: ['invalid', 'explosion', 'stuck', 'won'],
  previewBot: 'random',
  asksNameEarly: true,
  importsScores: true,
  landmarkOf,
  keysOf,
  createController: (attendant) => new LoloController(attendant),
  verdict: verdictOf,
  endTitle: duelTitle,
  picture: ({ grid, mode, minGroup }) => pictureOf(grid, mode, minGroup),
};
