import type { Cartridge } from '../../cartridge/cartridge.ts';
import { ACTIONS, LoloController } from './controller.ts';
import { HELP, MODE_WORDING } from './help.ts';
import { pictureOf } from './picture.ts';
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

function verdictOf({ players: [first, second], ending }: LoloState, { names }: Scene): string {
  // Only the limit on a run's length ends one without the rules' say.
  if (!second) return VERDICTS[ending ?? 'out-of-moves'];
  if (first.score === second.score) return `A draw, at ${first.score} each`;
  const [winner, loser] = first.score > second.score ? [first, second] : [second, first];
  return `${names[winner === first ? 0 : 1]} won, ${winner.score} to ${loser.score}`;
}

export const cartridge: Cartridge<LoloCartridge> = {
  game: lolo,
  tagline: 'Link three. Join. Reach the star.',
  modes: MODE_WORDING,
  help: HELP,
  actions: ACTIONS,
  pointerHelp: 'Point at a tile to see its join, and click or tap to make it.',
  effects: {},
  alarms: ['invalid', 'explosion', 'stuck', 'won'],
  previewBot: 'random',
  asksNameEarly: true,
  importsScores: true,
  createController: (attendant) => new LoloController(attendant),
  verdict: verdictOf,
  picture: ({ grid, mode, minGroup }) => pictureOf(grid, mode, minGroup),
};
