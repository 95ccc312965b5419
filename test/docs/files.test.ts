// The manual's example files, read by the built program.
import { expect, test } from 'vitest';
import { newDesk } from '../cli/desk.ts';
import { blockWith, commandsIn } from './pages.ts';

test.each([
  ['docs/files.md', '..565..', { game: 'bricks', levels: [{ bricks: 17 }] }],
  ['docs/files.md', '"max_lives"', { game: 'bricks', config: { max_lives: 3 } }],
  ['docs/lolo-files.md', '"min_group"', { game: 'lolo', levels: [{ mode: 'objective', limit: 40 }] }],
])('the file in %s with %s is read without a warning', (page, part, summary) => {
  const desk = newDesk();
  desk.write('example', blockWith(page, part));
  expect(desk.json('check', 'example')).toMatchObject([{ ok: true, warnings: [], ...summary }]);
});

test.each([
  ['name: Detention', 0],
  ['o---o', 1],
])('the maze with %s is summed up as its page says', (part, line) => {
  const desk = newDesk();
  desk.write('maze.txt', blockWith('docs/maze-files.md', part));
  const { stdout } = desk.run('check', 'maze.txt', '--json');
  expect(stdout).toContain(blockWith('docs/maze-files.md', '"levels"').split('\n')[line]);
});

test("the original Lolo's score file is imported", () => {
  const desk = newDesk();
  desk.write('highscores.json', blockWith('docs/lolo-files.md', '"regular"'));
  desk.run(...commandsIn(blockWith('docs/lolo-files.md', '--import'))[0]);
  expect(desk.json('scores', 'lolo')).toMatchObject([{ name: 'Ada', score: 310 }]);
});

test("check prints the reference's line", () => {
  const desk = newDesk();
  const example = blockWith('docs/command-line.md', '$ pentacade check');
  desk.write('level1.txt', '1.4\n');
  expect(desk.run(...commandsIn(example)[0]).stdout).toBe(example.replace(/^\$.*\n/, ''));
});
