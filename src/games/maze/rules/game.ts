import type { Game, GameTypes, Status } from '../../../engine/game.ts';
import type { MazeEvent } from './events.ts';
import { INPUT_RANGES, type MazeInput } from './input.ts';
import { MODES } from './modes.ts';
import { type Observation, observe, type Published, publish } from './observation.ts';
import type { Content } from './plans/plan.ts';
import { validateContent } from './plans/validate.ts';
import { resultOf, startRun } from './run.ts';
import type { MazeState } from './state.ts';
import { step } from './step.ts';

export interface MazeTypes extends GameTypes {
  state: MazeState;
  input: MazeInput;
  content: Content;
  event: MazeEvent;
  observation: Observation;
  published: Published;
}

function status({ score, clockTicks, outcome, floor, student }: MazeState): Status {
  return {
    score,
    result: resultOf(clockTicks, score),
    outcome,
    progress: `Floor ${floor.number}`,
    assisted: false,
    effects: student.timers,
  };
}

export const maze: Game<MazeTypes> = {
  id: 'maze',
  clock: 'ticks',
  modes: [MODES.classic, MODES.semester, MODES.random],
  inputs: INPUT_RANGES,
  validate: validateContent,
  start: startRun,
  step,
  status,
  observe,
  publish,
};
