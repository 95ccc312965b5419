import { expect, test } from 'vitest';
import { ticksIn } from '../../../engine/time.ts';
import { BOSS_IDS, stageOf } from '../rules/bosses/duel.fixture.ts';
import { DEFAULT_CONFIG } from '../rules/config.ts';
import { bricks } from '../rules/game.ts';
import { Scene } from '../rules/scene.fixture.ts';
import { campaignOf, setLevel, setOf, setScene } from '../rules/stage.fixture.ts';
import type { PowerId } from '../rules/state.ts';
import { followBall } from './forecast.ts';
import { bots } from './index.ts';

/** Lets the expert play until the level or the run is over, or for so many seconds. */
function play(game: Scene, seconds: number): Scene {
  const bot = bots.expert({ mode: 'campaign', version: 1, seed: 1, options: {} }, 0);
  for (
    let tick = 0;
    tick < ticksIn(seconds) && game.state.phase !== 'cleared' && !game.state.ending;
    tick++
  ) {
    game.tick(bot.play(bricks.observe(game.state)));
  }
  return game;
}

function hitsForeseen(game: Scene): number {
  return followBall(bricks.observe(game.state), game.throwBall(3.5, 10)).hits.length;
}

test('a bot foresees armour, but not an invisible brick', () => {
  expect([hitsForeseen(setOf('. c')), hitsForeseen(setOf('. v'))]).toEqual([1, 0]);
});

test('a bot knows that bedrock stops a Thru Ball, and that a wall does not', () => {
  expect(hitsForeseen(setOf('. d E').give('T'))).toBe(1);
  expect(hitsForeseen(setOf('. d #').give('T'))).toBeGreaterThan(1);
});

test.each<[PowerId, number, boolean]>([
  ['floor', 20, true],
  ['dark', 0, false],
])('of %s falling %d columns from the paddle, that the expert catches it is %s', (power, way, isCaught) => {
  const game = setOf('d');
  game.throwBall(game.paddleX, 18);
  game.state.capsules.push({ power, x: game.paddleX + way, y: 19, vx: 0, vy: 0 });
  expect(play(game, 1.5).state.timers.some(({ id }) => id === power)).toBe(isCaught);
});

test('the expert keeps a Ghost Paddle moving, and loses no ball by it', () => {
  const game = play(setOf('E').give('ghost'), 1);
  for (let second = 0; second < 3; second++) expect(play(game, 1).state.stillTicks).toBeLessThan(3);
  expect(game.state.lives).toBe(DEFAULT_CONFIG.max_lives);
});

test('the expert takes its cannons to a brick', () => {
  const game = campaignOf('....d', { lasting: 'L' });
  game.throwBall(36, 20);
  expect(play(game, 2).all('brick-break')).toMatchObject([{ cause: 'laser' }]);
});

test('the expert finds the way round a shelf that no straight shot passes', () => {
  const level = setLevel(`${'. '.repeat(15)} ...E..d...E ...EEEEEEEE`);
  expect(play(setScene([level]), 120).state.wall.breakable).toBe(0);
});

test('the expert moves on from a stalled level at 80%, and never sooner', () => {
  const sealed = (open: string) => play(setScene([setLevel(`dE${open} EE`)]), 90);
  const passed = sealed('..dddd');
  expect(passed.all('move-on')).toHaveLength(1);
  expect(passed.state.hasSkipped).toBe(false);
  expect(sealed('..ddd').state).toMatchObject({ phase: 'playing', hasSkipped: false });
});

test.each(BOSS_IDS)('the expert wounds the %s, and steps out of its attacks', (id) => {
  const game = play(new Scene({ config: DEFAULT_CONFIG }, 1, 'campaign', { stage: stageOf(id) }), 25);
  expect(game.all('boss-hit').length).toBeGreaterThan(0);
  expect(game.all('attack-strike').length).toBeGreaterThan(0);
  expect(game.all('attack-hit')).toEqual([]);
});
