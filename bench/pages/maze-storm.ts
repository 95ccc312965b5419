// Runs in the browser: a newcomer races through the last floor of a semester.
import { resolveSetup } from '../../src/engine/setup.ts';
import { bots } from '../../src/games/maze/bot/index.ts';
import { art } from '../../src/games/maze/canvas/art.ts';
import { maze } from '../../src/games/maze/rules/game.ts';
import { IDLE, type MazeInput } from '../../src/games/maze/rules/input.ts';
import { Run } from '../../src/replay/run.ts';
import { playStorm } from './storm.ts';

const SETUP = resolveSetup(maze, { mode: 'semester', seed: 1 });

/** Played beforehand, so that the bot's thinking is not timed. */
function rehearse(): MazeInput[] {
  const run = new Run(maze, SETUP);
  const bot = bots.human(SETUP, 0);
  const inputs: MazeInput[] = [];
  while (!run.isOver) {
    const input = { ...bot.play(maze.observe(run.state)) };
    inputs.push(input);
    run.step([input]);
  }
  return inputs;
}

window.playStorm = (frames) => {
  const inputs = rehearse();
  const run = new Run(maze, SETUP);
  const { state } = run;
  const step = (): boolean => run.step([inputs[run.ticks] ?? IDLE]);
  while (state.floor.number < state.floorCount) step();
  return playStorm(art, run, frames, () => {
    step();
    return {
      professors: state.floor.professors.length,
      footsteps: run.events.filter((event) => event.type === 'footstep').length,
      racingInDark: Number(state.phase === 'racing' && state.floor.plan.isDark),
    };
  });
};
