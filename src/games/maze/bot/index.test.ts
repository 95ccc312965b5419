import { describe, expect, test } from 'vitest';
import { resolveSetup } from '../../../engine/setup.ts';
import { ticksIn } from '../../../engine/time.ts';
import { maze } from '../rules/game.ts';
import { INPUT_RANGES } from '../rules/input.ts';
import { Scene, scene } from '../rules/scene.fixture.ts';
import { TICKS_PER_TILE } from '../rules/tuning.ts';
import { DOWN, RIGHT } from '../rules/ways.ts';
import { bots, expertWithoutPencils } from './index.ts';

/** Lets a bot play on from a scene, and returns the scene with the inputs. */
function playOn(createBot, game: Scene, { seed = 1, seconds = 900 } = {}) {
  const bot = createBot(resolveSetup(maze, { seed }), 0);
  const inputs = [];
  while (game.state.outcome === 'unfinished' && inputs.length < ticksIn(seconds)) {
    inputs.push(bot.play(maze.observe(game.state)));
    game.play(1, inputs.at(-1));
  }
  return Object.assign(game, { inputs });
}

const begin = (mode: string, seed = 1) => new Scene(maze.start(resolveSetup(maze, { mode, seed })));
/** The exit is entered half a tile before its middle. */
const stepsTaken = ({ state }: Scene) => Math.ceil(state.clockTicks / TICKS_PER_TILE);

describe.each(['expert', 'human', 'random'] as const)('the %s bot', (name) => {
  const inputsFor = (seed: number) => playOn(bots[name], begin('random', seed), { seed, seconds: 10 }).inputs;

  test('plays one seed the same way twice, and the next another way', () => {
    expect(inputsFor(1)).toEqual(inputsFor(1));
    expect(inputsFor(2)).not.toEqual(inputsFor(1));
  });

  test('gives only whole inputs within their ranges', () => {
    const isValid = (input) =>
      Object.entries(INPUT_RANGES).every(
        ([key, { min, max }]) => Number.isInteger(input[key]) && input[key] >= min && input[key] <= max,
      );
    expect(inputsFor(3).filter((input) => !isValid(input))).toEqual([]);
  });

  test('changes nothing by thinking', () => {
    const played = playOn(bots[name], begin('classic'), { seconds: 20 });
    const replayed = begin('classic');
    for (const input of played.inputs) replayed.play(1, input);
    expect(played.state).toEqual(replayed.state);
  });
});

describe('the expert', () => {
  test.each(['classic', 'semester', 'random'])('wins %s with top grades, and no lecture or bump', (mode) => {
    const game = playOn(bots.expert, begin(mode));
    expect(game.state.outcome).toBe('won');
    expect(game.state.reports.filter(({ grade }) => grade !== 'A+')).toEqual([]);
    expect([game.count('caught'), game.count('bumped')]).toEqual([0, 0]);
  });

  test('fetches a prize 12 steps off its way, and leaves one 13 steps off', () => {
    const scoreAt = (steps: number) => playOn(bots.expert, scene(`a${'.'.repeat(steps - 1)}S.E`)).state.score;
    expect([12, 13].map(scoreAt)).toEqual([5, 0]);
  });

  test('takes the pieces in the best order, and no more than the door needs', () => {
    const game = playOn(bots.expert, scene('*.........*.S*.2E'));
    expect([stepsTaken(game), game.state.student.pieces]).toEqual([8, 2]);
  });

  test('goes round an exit to a prize', () => {
    expect(playOn(bots.expert, scene('SEa ...')).state.score).toBe(5);
  });

  test('fetches more prizes than it can weigh at once', () => {
    expect(playOn(bots.expert, scene('aaaaaaS.aaaaaaE')).state.score).toBe(60);
  });

  test('throws at a professor who blocks the only way, and does not wait for the pencil', () => {
    const game = playOn(bots.expert, scene('S...........C..E'));
    expect([game.professor.mood, game.count('caught'), stepsTaken(game)]).toEqual(['defeated', 0, 15]);
    expect([game.count('pencil-thrown'), game.count('pencil-taken')]).toEqual([1, 0]);
  });

  test('stuns the Dean with one pencil, and runs past him', () => {
    const game = playOn(bots.expert, scene('S...........D..E'));
    expect([game.count('professor-stunned'), game.count('caught'), stepsTaken(game)]).toEqual([1, 0, 15]);
  });

  test.each([1, 2, 3, 4])('is ready for the Dean behind a door %i steps on', (steps) => {
    const game = playOn(bots.expert, scene(`S*${'.'.repeat(steps)}1D....E`));
    expect([game.state.outcome, game.count('caught')]).toEqual(['won', 0]);
  });

  test('passes the professors of Classic by footwork alone', () => {
    const game = playOn(expertWithoutPencils, begin('classic'));
    expect([game.state.outcome, game.count('pencil-thrown'), game.count('caught')]).toEqual(['won', 0, 0]);
  });

  test('takes the lecture where there is no way past', () => {
    const game = scene('S.......D..E');
    game.state.student.pencils = 0;
    expect([playOn(bots.expert, game).state.outcome, game.count('caught')]).toEqual(['won', 1]);
  });

  test('takes over between the middles of tiles', () => {
    const game = scene('S.. ... #.# #E#').play(5, { way: RIGHT }).play(7, { way: DOWN });
    expect(playOn(bots.expert, game, { seconds: 2 }).state.outcome).toBe('won');
  });
});

describe('the newcomer', () => {
  test.each([26, 59])('finds the way through semester %i without walking into a wall', (seed) => {
    const game = playOn(bots.human, begin('semester', seed), { seed });
    expect([game.state.outcome, game.count('bumped')]).toEqual(['won', 0]);
  });

  test('in the dark, heads for the exit down a corridor whose end it cannot see', () => {
    const drawing = 'S...........#E .############. ..............';
    const firstWay = (isDark: boolean) => {
      const { inputs } = playOn(bots.human, scene(drawing, { isDark }), { seconds: 2 });
      return inputs.find(({ way }) => way !== 0).way;
    };
    expect([firstWay(true), firstWay(false)]).toEqual([RIGHT, DOWN]);
  });
});
