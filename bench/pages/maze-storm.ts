// Runs in the browser: a newcomer races through the last floor of a semester.
import { resolveSetup } from '../../src/engine/setup.ts';
import { bots } from '../../src/games/maze/bot/index.ts';
import { cartridge } from '../../src/games/maze/cartridge.ts';
import { maze } from '../../src/games/maze/rules/game.ts';
import { IDLE, type MazeInput } from '../../src/games/maze/rules/input.ts';
import { Run } from '../../src/replay/run.ts';
import { countOf, rig } from './storm.ts';

const SETUP = resolveSetup(maze, { mode: 'semester', seed: 1 });

/** Played beforehand, so that the bot's thinking is not timed. The first input comes last. */
function rehearse(): MazeInput[] {
  const run = new Run(maze, SETUP);
  const bot = bots.human(SETUP, 0);
  const inputs: MazeInput[] = [];
  while (!run.isOver) {
    const input = { ...bot.play(maze.observe(run.state)) };
    inputs.push(input);
    run.step([input]);
  }
  return inputs.reverse();
}

const inputs = rehearse();
const nextInputs = (): MazeInput[] => [inputs.pop() ?? IDLE];

rig(cartridge, {
  setup: SETUP,
  gather(state) {
    while (state.floor.number < state.floorCount) maze.step(state, nextInputs(), () => undefined);
  },
  stoke: nextInputs,
  tally: ({ floor, phase }, events) => ({
    professors: floor.professors.length,
    footsteps: countOf(events, 'footstep'),
    racingInDark: Number(phase === 'racing' && floor.plan.isDark),
  }),
});
