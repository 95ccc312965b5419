import { expect, test } from 'vitest';
import type { BotName } from '../../../engine/bot.ts';
import { DEFAULT_CONFIG } from '../rules/config.ts';
import { bricks } from '../rules/game.ts';
import type { BricksInput } from '../rules/input.ts';
import { faultsIn } from '../rules/invariants.fixture.ts';
import { Scene, scene } from '../rules/scene.fixture.ts';
import { bots } from './index.ts';

const TEN_MINUTES = 36_000;
/** A prime, so that the checks fall on every part of the game's rhythms. */
const CHECK_EVERY = 7;

/** Plays to the end, or for so many ticks, and fails on any broken invariant. */
function play(name: BotName, game: Scene, seed = 1, ticks = TEN_MINUTES): BricksInput[] {
  const bot = bots[name]({ mode: 'classic', version: 1, seed, options: {} }, 0);
  const inputs = [];
  const faults = [];
  while (!game.state.ending && inputs.length < ticks) {
    inputs.push(bot.play(bricks.observe(game.state)));
    game.tick(inputs.at(-1));
    if (inputs.length % CHECK_EVERY === 0) faults.push(...faultsIn(game.state));
  }
  expect(faults).toEqual([]);
  return inputs;
}

const classic = (seed: number, keys = {}) => new Scene({ config: { ...DEFAULT_CONFIG, ...keys } }, seed);

test.each([1, 2, 3])(
  'the expert wins seed %d without jerking the paddle, and every point is reported',
  (seed) => {
    const game = classic(seed);
    const moves = play('expert', game).map((input) => input.move);
    expect(game.state.ending).toBe('ufo-down');
    expect(moves.every((move, tick) => Math.abs(move - (moves[tick - 1] ?? 0)) <= 2)).toBe(true);
    const points = game.events.reduce((sum, event) => sum + ('points' in event ? event.points : 0), 0);
    expect(game.state.score).toBe(points);
  },
);

test('the expert wins on a larger board', () => {
  const game = classic(1, { width: 103, height: 32, paddle_bottom_padding: 4, ufo_padding: 3 });
  play('expert', game);
  expect(game.state.ending).toBe('ufo-down');
});

test('the expert aims: a lone brick falls within three returns', () => {
  const game = scene('1.............');
  play('expert', game, 1, 600);
  const clearedAt = game.events.findIndex((event) => event.type === 'level-clear');
  expect(clearedAt).toBeGreaterThan(0);
  expect(
    game.events.slice(0, clearedAt).filter((event) => event.type === 'paddle-bounce').length,
  ).toBeLessThan(4);
});

test('the human bot moves a quarter of a second after the expert would', () => {
  const firstMove = (name: BotName) => {
    const game = scene('1');
    game.throwBall(10, 5, 0, 1);
    return play(name, game, 1, 30).findIndex((input) => input.move !== 0);
  };
  expect([firstMove('expert'), firstMove('human')]).toEqual([0, 15]);
});

test('the human bot gets past the first level, the same way every time', () => {
  const game = classic(1);
  expect(play('human', game)).toEqual(play('human', classic(1)));
  expect(game.state.level).toBeGreaterThan(0);
});

test.each([1, 2, 3])('the random bot loses seed %d, and never skips', (seed) => {
  const game = classic(seed);
  play('random', game, seed);
  expect(game.state).toMatchObject({ outcome: 'lost', hasSkipped: false });
});
