import type { Game, GameTypes, Mode, ModeOption, Status } from '../../../engine/game.ts';
import { type Content, validate } from './content.ts';
import type { LoloEvent } from './events.ts';
import { IDLE, INPUT_RANGES, type LoloInput } from './input.ts';
import { MODES, type ModeId, RIVAL } from './modes.ts';
import { type Observation, observe } from './observation.ts';
import { PUZZLES } from './puzzles.ts';
import { start } from './start.ts';
import { type LoloState, scoreOf } from './state.ts';
import { playTurn } from './turn.ts';

export interface LoloTypes extends GameTypes {
  state: LoloState;
  input: LoloInput;
  content: Content;
  event: LoloEvent;
  observation: Observation;
  published: Observation;
}

const BY_SCORE = { order: 'highest', unit: 'points' } as const;
const PUZZLE_OPTION: ModeOption = {
  id: 'puzzle',
  min: 1,
  max: PUZZLES.length,
  default: 1,
  effect: 'own-board',
};
const RIVAL_OPTION: ModeOption = {
  id: 'rival',
  min: RIVAL.person,
  max: RIVAL.bot,
  default: RIVAL.bot,
  effect: 'own-board',
};

function mode(id: ModeId, ...options: ModeOption[]): Mode {
  return { id, version: 1, players: MODES[id].players, options, ranking: BY_SCORE };
}

function status(state: LoloState): Status {
  const { outcome, puzzle, moves } = state;
  const score = scoreOf(state);
  const progress = puzzle === null ? `Move ${moves}` : `Puzzle ${puzzle}`;
  return { score, result: score, outcome, progress, assisted: false, effects: [] };
}

export const lolo: Game<LoloTypes> = {
  id: 'lolo',
  clock: 'turns',
  modes: [
    mode('regular'),
    mode('make13'),
    mode('lucky7'),
    mode('unlimited'),
    { ...mode('objective', PUZZLE_OPTION), ranking: { ...BY_SCORE, needsWin: true } },
    mode('sprint'),
    mode('duel', RIVAL_OPTION),
  ],
  inputs: INPUT_RANGES,
  validate,
  start,
  step: (state, inputs, emit) => playTurn(state, inputs[state.turn] ?? IDLE, emit),
  status,
  observe,
  publish: observe,
};
