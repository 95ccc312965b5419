// A JSON field is a promise, so the manual must name it.
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/index.ts';
import { createGym } from '../../src/index.ts';
import { newDesk } from '../cli/desk.ts';
import { blockWith, textOf } from './pages.ts';

function unnamedIn(page: string, objects: object[]) {
  const fields = new Set(objects.flatMap(Object.keys));
  expect(fields.size).toBeGreaterThan(0);
  return [...fields].filter((field) => !new RegExp(`[\`"]${field}[\`"]`).test(textOf(page)));
}

test.each(CATALOGUE)("the manual names every field of the gym's answers for $id", ({ id }) => {
  const gym = createGym(id);
  const description = gym.describe();
  const modes = description.modes.flatMap((mode) => [mode, mode.ranking, ...mode.options]);
  expect(unnamedIn('docs/bots.md', [description, ...modes, gym.reset()])).toEqual([]);
});

test('the reference names every field of sim, verify, check and scores', () => {
  const desk = newDesk();
  desk.write('highscores.json', blockWith('docs/lolo-files.md', '"regular"'));
  desk.run('scores', 'lolo', '--import', 'highscores.json');
  const answers = [
    desk.json('sim', 'bricks', '--max-ticks', '60', '--record', 'run.replay'),
    desk.json('verify', 'run.replay'),
    desk.json('check', 'run.replay'),
    desk.json('scores', 'lolo'),
  ];
  for (const lines of answers) expect(unnamedIn('docs/command-line.md', lines)).toEqual([]);
});
