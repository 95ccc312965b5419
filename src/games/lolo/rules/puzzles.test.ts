import { expect, test } from 'vitest';
import { lolo } from './game.ts';
import { PUZZLES } from './puzzles.ts';
import { Scene } from './scene.fixture.ts';
import { SOLUTIONS } from './solutions.fixture.ts';

const numbered = PUZZLES.map(({ name }, index) => [index + 1, name]);

test('there are twenty puzzles, each with a name of its own', () => {
  expect(new Set(PUZZLES.map(({ name }) => name)).size).toBe(20);
});

test.each(numbered)('puzzle %i, %s, is won by its solution, whatever the seed', (puzzle, name) => {
  const game = new Scene({ mode: 'objective', options: { puzzle }, seed: 7000 + puzzle });
  for (const move of SOLUTIONS[name].trim().split(/\s+/)) {
    expect(game.state.outcome).toBe('unfinished');
    const [row, col] = move.replace('!', '').split(',').map(Number);
    if (move.startsWith('!')) game.strike(row, col);
    else game.join(row, col);
    expect(game.eventTypes).not.toContain('invalid');
  }
  expect(lolo.status(game.state)).toMatchObject({ outcome: 'won', progress: `Puzzle ${puzzle}` });
});

test("a player's own file takes the place of the puzzle", () => {
  const content = { mode: 'objective', size: [2, 9], objectives: [[1, 7]], limit: 3 };
  const { state } = new Scene({ mode: 'objective', options: { puzzle: 4 }, content });
  expect(state).toMatchObject({ puzzle: null, limit: 3, grid: { length: 2 } });
});
