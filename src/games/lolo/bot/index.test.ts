import { expect, test } from 'vitest';
import { createRandom } from '../../../engine/random.ts';
import { tilesOf } from '../rules/drawing.ts';
import { lolo } from '../rules/game.ts';
import { ACTION, IDLE } from '../rules/input.ts';
import { MODE_IDS } from '../rules/modes.ts';
import { Scene, scene } from '../rules/scene.fixture.ts';
import { expertMove } from './expert.ts';
import { bots } from './index.ts';

const NAMES = ['expert', 'human', 'random'];
const viewOf = ({ state }) => lolo.observe(state);

/** Fails at the first refused move. */
function playOn(game, names, steps) {
  const seats = game.state.players.map((_, seat) => bots[names[seat] ?? names[0]]({ seed: 1 }, seat));
  for (let step = 0; step < steps && game.state.outcome === 'unfinished'; step++) {
    const inputs = seats.map((bot) => bot.play(viewOf(game)));
    lolo.step(game.state, inputs, ({ type }) => expect(type).not.toBe('invalid'));
  }
  return game;
}

test.each(MODE_IDS)('every bot plays only legal moves in %s', (mode) => {
  for (const name of NAMES) expect(playOn(new Scene({ mode }), [name], 12).state.moves).toBeGreaterThan(0);
});

test('the random bot keeps its lightning until it is stuck', () => {
  const game = new Scene({ mode: 'unlimited' });
  const bot = bots.random({ seed: 1 }, 0);
  while (game.state.outcome === 'unfinished') {
    const input = bot.play(viewOf(game));
    expect(input.action).toBe(game.state.stuck ? ACTION.lightning : ACTION.join);
    game.play(input);
  }
  expect(game.state.ending).toBe('stuck');
});

test.each(NAMES)('the %s bot waits for its turn in a duel', (name) => {
  expect(bots[name]({ seed: 1 }, 1).play(viewOf(new Scene({ mode: 'duel' })))).toEqual(IDLE);
});

test('the expert changes nothing, and moves alike whatever tiles are to come', () => {
  const game = new Scene({ mode: 'regular' });
  const before = structuredClone(game.state);
  const move = expertMove(viewOf(game));
  expect(game.state).toEqual(before);
  game.state.random = createRandom(99);
  expect(expertMove(viewOf(game))).toEqual(move);
});

test('the expert takes a winning join', () => {
  const game = scene('1 1 1 1\n2 12 12 2', { mode: 'make13' });
  expect(game.play(expertMove(viewOf(game))).state.outcome).toBe('won');
});

test('the expert strikes the tile that stands in the way', () => {
  const game = scene('a d a\na e b\na d b\nb d c', {
    mode: 'objective',
    objectives: tilesOf('d3'),
    limit: 1,
  });
  expect(expertMove(viewOf(game))).toEqual({ action: ACTION.lightning, row: 1, col: 1 });
});

test.each([0, 1])('the expert beats random play in a duel, from seat %i', (seat) => {
  const names = seat === 0 ? ['expert', 'random'] : ['random', 'expert'];
  const { players } = playOn(new Scene({ mode: 'duel' }), names, 100).state;
  expect(players[seat].score).toBeGreaterThan(players[1 - seat].score);
});
