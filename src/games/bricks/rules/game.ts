import type { Game, GameTypes, Mode, ModeOption, Status } from '../../../engine/game.ts';
import { CAMPAIGN } from './campaign/index.ts';
import { type Content, validate } from './content.ts';
import { waveOf } from './endless/index.ts';
import type { BricksEvent } from './events.ts';
import { type BricksInput, INPUT_RANGES } from './input.ts';
import { levelOf, titleOf } from './levels.ts';
import { type Observation, observe } from './observation.ts';
import { type Published, publish } from './publish.ts';
import { startRun } from './start.ts';
import type { BricksState } from './state.ts';
import { checkForCampaign, checkForClassic, checkForEndless } from './suitability.ts';
import { step } from './tick.ts';

export interface BricksTypes extends GameTypes {
  state: BricksState;
  input: BricksInput;
  content: Content;
  event: BricksEvent;
  observation: Observation;
  published: Published;
}

function progressOf(state: BricksState): string {
  if (state.feed) return `Wave ${waveOf(state.feed)}`;
  return state.ufo ? 'Boss' : titleOf(state);
}

/** A level's lasting power has no time to show. */
function status(state: BricksState): Status {
  const { score, outcome, hasSkipped, timers } = state;
  const { lasting } = levelOf(state);
  const effects = lasting ? timers.filter(({ id }) => id !== lasting) : timers;
  return { score, result: score, outcome, progress: progressOf(state), assisted: hasSkipped, effects };
}

const STAGE: ModeOption = {
  id: 'stage',
  min: 1,
  max: CAMPAIGN.length,
  default: 1,
  effect: 'unranked',
  maxWith: (content: Content) => content.set?.levels.length ?? CAMPAIGN.length,
};

const FOR_POINTS: Pick<Mode, 'players' | 'ranking'> = {
  players: 1,
  ranking: { order: 'highest', unit: 'points' },
};

export const bricks: Game<BricksTypes> = {
  id: 'bricks',
  clock: 'ticks',
  modes: [
    { id: 'classic', version: 1, options: [], checkContent: checkForClassic, ...FOR_POINTS },
    { id: 'campaign', version: 1, options: [STAGE], checkContent: checkForCampaign, ...FOR_POINTS },
    { id: 'endless', version: 1, options: [], checkContent: checkForEndless, ...FOR_POINTS },
  ],
  inputs: INPUT_RANGES,
  validate,
  start: startRun,
  step,
  status,
  observe,
  publish,
};
