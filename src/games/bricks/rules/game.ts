import type { Game, GameTypes, Status } from '../../../engine/game.ts';
import { agePowerUps } from '../../../engine/power-ups.ts';
import { flyUfo } from './boss.ts';
import { moveCapsules } from './capsules.ts';
import { DEFAULT_CONFIG } from './config.ts';
import { type Content, validate } from './content.ts';
import { countDownToDescent } from './descent.ts';
import type { BricksEvent, Emit } from './events.ts';
import { carryHeldBalls, launchBalls, moveBalls } from './flight.ts';
import { type BricksInput, IDLE, INPUT_RANGES } from './input.ts';
import { workLasers } from './lasers.ts';
import { type Observation, observe, type Published, publish } from './observation.ts';
import { movePaddle } from './paddle.ts';
import { POWER_UPS } from './power-ups.ts';
import { clearLevel, loseLastBall, skipLevel, startRun, waitForNextLevel } from './progress.ts';
import type { BricksState } from './state.ts';

export interface BricksTypes extends GameTypes {
  state: BricksState;
  input: BricksInput;
  content: Content;
  event: BricksEvent;
  observation: Observation;
  published: Published;
}

function play(state: BricksState, input: BricksInput, emit: Emit): void {
  agePowerUps(POWER_UPS, state, (power) => emit({ type: 'power-end', power }));
  moveCapsules(state, emit);
  carryHeldBalls(state);
  if (input.launch) launchBalls(state, emit);
  workLasers(state, input.fire === 1, emit);
  moveBalls(state, emit);
  if (state.ending) return;

  // Clearing comes first: a last brick broken as the last ball falls costs no life.
  if (!state.ufo && state.wall.breakable === 0) clearLevel(state, emit);
  else if (state.balls.length === 0) loseLastBall(state, emit);
  if (state.ending || state.phase === 'cleared') return;

  if (state.ufo) flyUfo(state, state.ufo, emit);
  else countDownToDescent(state, emit);
}

function step(state: BricksState, inputs: readonly BricksInput[], emit: Emit): void {
  const input = inputs[0] ?? IDLE;
  state.ticks += 1;
  movePaddle(state, input);
  if (input.skip) skipLevel(state, emit);
  else if (state.phase === 'cleared') waitForNextLevel(state, emit);
  else play(state, input, emit);
}

function status({ score, outcome, ufo, level, hasSkipped, timers }: BricksState): Status {
  const progress = ufo ? 'Boss' : `Level ${level + 1}`;
  return { score, result: score, outcome, progress, assisted: hasSkipped, effects: timers };
}

export const bricks: Game<BricksTypes> = {
  id: 'bricks',
  clock: 'ticks',
  modes: [
    { id: 'classic', version: 1, players: 1, options: [], ranking: { order: 'highest', unit: 'points' } },
  ],
  inputs: INPUT_RANGES,
  validate,
  start: ({ seed, content }) => startRun(seed, content ?? { config: DEFAULT_CONFIG }),
  step,
  status,
  observe,
  publish,
};
