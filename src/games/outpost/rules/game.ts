import { refuse } from '../../../engine/expect.ts';
import type { Game, GameTypes, Status } from '../../../engine/game.ts';
import type { Timer } from '../../../engine/power-ups.ts';
import type { OutpostEvent } from './events.ts';
import { INPUT_RANGES, type OutpostInput } from './input.ts';
import { type Observation, observe, type Published, publish } from './observation.ts';
import { planetNumber } from './planets.ts';
import { MODES, startRun } from './start.ts';
import type { World } from './state.ts';
import { step } from './step.ts';
import { playerOf } from './world.ts';

export interface OutpostTypes extends GameTypes {
  state: World;
  input: OutpostInput;
  content: never;
  event: OutpostEvent;
  observation: Observation;
  published: Published;
}

/** The player's effects, and the Double Cross with the most time left. Safety shows as blinking instead. */
function effectsOf(world: World): Timer[] {
  const effects: Timer[] = playerOf(world).timers.filter(({ id }) => id !== 'safety');
  let longest: Timer | undefined;
  for (const { timers } of world.entities) {
    for (const timer of timers) {
      if (timer.id === 'double-cross' && timer.ticksLeft > (longest?.ticksLeft ?? 0)) longest = timer;
    }
  }
  if (longest) effects.push(longest);
  return effects;
}

function status(world: World): Status {
  const { mode, score, outcome, planet, wave } = world;
  const progress = mode === 'survival' ? `Wave ${Math.max(1, wave)}` : `Planet ${planetNumber(planet)}`;
  return { score, result: score, outcome, progress, assisted: false, effects: effectsOf(world) };
}

export const outpost: Game<OutpostTypes> = {
  id: 'outpost',
  clock: 'ticks',
  modes: [MODES.expedition, MODES.survival, MODES.coop],
  inputs: INPUT_RANGES,
  validate: (content) => refuse('content', 'none, as Outpost has no custom levels', content),
  start: startRun,
  step,
  status,
  observe,
  publish,
};
