// Runs of Classic, each stopped a straight walk short of something, and what became of a saved one.
import { resolveSetup } from '../../src/engine/setup.ts';
import { bots } from '../../src/games/maze/bot/index.ts';
import { maze } from '../../src/games/maze/rules/game.ts';
import { IDLE } from '../../src/games/maze/rules/input.ts';
import type { MazeState } from '../../src/games/maze/rules/state.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../src/games/maze/rules/ways.ts';
import { decodeReplay, encodeReplay } from '../../src/replay/file.ts';
import { InputReader } from '../../src/replay/input-log.ts';
import { playBack } from '../../src/replay/playback.ts';
import { Run } from '../../src/replay/run.ts';

const DIRECTIONS = { [UP]: 'up', [RIGHT]: 'right', [DOWN]: 'down', [LEFT]: 'left' } as const;
const WALK_TICKS = 20;
/** A slow machine may take this long to press its key. */
const DAWDLES_IN_TICKS = [0, 60, 120, 240];

function isReached(state: MazeState, dawdle: number, isThere: (later: MazeState) => boolean) {
  const later = structuredClone(state);
  for (let tick = 0; tick < dawdle + WALK_TICKS && later.outcome === 'unfinished'; tick++) {
    maze.step(later, [tick < dawdle ? IDLE : { ...IDLE, way: state.student.facing }], () => undefined);
  }
  return isThere(later);
}

function shortOf(isThere: (later: MazeState) => boolean) {
  for (let seed = 1; seed <= 5; seed++) {
    const setup = resolveSetup(maze, { seed });
    const [run, expert] = [new Run(maze, setup), bots.expert(setup, 0)];
    while (!run.isOver && !isThere(run.state)) {
      if (run.hasInputs && DAWDLES_IN_TICKS.every((dawdle) => isReached(run.state, dawdle, isThere))) {
        const { student, score } = run.state;
        return { save: encodeReplay(run.toReplay()), direction: DIRECTIONS[student.facing], points: score };
      }
      run.step([expert.play(maze.observe(run.state))]);
    }
  }
  throw new Error('The expert never came to the moment');
}

export const shortOfAnItem = () => shortOf(({ score }) => score > 0);
export const shortOfTheExit = () => shortOf(({ outcome }) => outcome === 'won');

function replayIn(save: string) {
  return decodeReplay(Buffer.from(JSON.parse(save).data.replay, 'base64'));
}

/** Each move that the student made in a stored save, as [x, y]. */
export function movesIn(save: string) {
  const replay = replayIn(save);
  const run = playBack(maze, replay, 0);
  const reader = new InputReader(replay.columns, Object.keys(maze.inputs), 1);
  const moves = Array.from({ length: replay.ticks }, () => {
    const { x, y } = run.state.student;
    run.step(reader.next());
    return [run.state.student.x - x, run.state.student.y - y];
  });
  return moves.filter(([x, y]) => x !== 0 || y !== 0);
}

export function itemsLeftIn(save: string) {
  const replay = replayIn(save);
  return playBack(maze, replay, replay.ticks).state.floor.items.length;
}
