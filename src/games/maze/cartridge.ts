import type { Cartridge } from '../../cartridge/cartridge.ts';
import { ACTIONS } from './actions.ts';
import { MazeController } from './controller.ts';
import { HELP } from './help.ts';
import { timeOf } from './hud.ts';
import { pictureOf } from './picture.ts';
import { keysOf, landmarkOf, RACE } from './replay.ts';
import { type MazeTypes, maze } from './rules/game.ts';
import type { MazeState } from './rules/state.ts';
import { MILLISECONDS_PER_POINT } from './rules/tuning.ts';

export interface MazeCartridge extends MazeTypes {
  /** The views need nothing but the state. */
  scene: undefined;
}

function verdictOf({ outcome, reports }: MazeState): string {
  // Only the limit on a run's length ends one short of the exit.
  if (outcome !== 'won') return 'Out of time';
  const grades = reports.map(({ grade }) => grade).join(' ');
  return `School's out! ${reports.length > 1 ? 'Grades' : 'Grade'}: ${grades}`;
}

export const cartridge: Cartridge<MazeCartridge> = {
  game: maze,
  tagline: 'Welcome to the Maze',
  modes: {
    classic: { name: 'Classic', about: 'One school, three professors, and your best time.' },
    semester: { name: 'Semester', about: 'Five floors from a seed, with locked doors and a grade for each.' },
    random: { name: 'Random', about: 'One maze from a seed that you can share.' },
  },
  menu: { start: 'Enter', scores: 'Scoreboard', controls: 'Control' },
  resultParts: [
    { title: 'Time', textOf: ({ score, result }) => (result / MILLISECONDS_PER_POINT + score).toFixed(2) },
    { title: 'Points', textOf: ({ score }) => String(score) },
  ],
  help: HELP,
  ownLevels: 'mazes',
  actions: ACTIONS,
  pointerHelp: 'Click nearby to walk there.',
  touch: {
    gesture: 'swipe',
    cue: 'Swipe to run, tap to stop',
    help: 'Swipe anywhere to run that way, and tap to stop. A turn that you swipe early is taken at the next opening.',
  },
  effects: {},
  alarms: ['caught', 'floor-finished'],
  landmarkOf,
  keysOf,
  race: RACE,
  createController: () => new MazeController(),
  timeOf,
  verdict: verdictOf,
  endTitle: ({ outcome }) => (outcome === 'won' ? 'Scoreboard' : undefined),
  picture: pictureOf,
};
