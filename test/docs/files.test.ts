// The manual's examples that read or write files, run by the built program.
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

test.each(['docs/files.md', 'docs/lolo-files.md', 'docs/maze-files.md'])(
  '%s begins with files that play',
  (page) => {
    const desk = newDesk();
    const [init] = commandsIn(blockWith(page, 'pentacade init'));
    const [, game, folder = '.'] = init;
    desk.run(...init);
    expect(desk.json('check', folder)).toMatchObject([{ ok: true, game, warnings: [] }]);
  },
);

test('the contest of the hosting guide is made, closed and exported', () => {
  const desk = newDesk();
  desk.write('cup.txt', '11111111\n');
  const parts = ['contest create', 'contest close', 'board backup'];
  const commands = parts.flatMap((part) => commandsIn(blockWith('docs/hosting.md', part)));
  for (const args of commands) expect(desk.run(...args), args.join(' ')).toMatchObject({ status: 0 });
  expect(desk.read('friday.csv')).toContain('Rank,Name,Result');
  expect(desk.json('contest', 'list')).toMatchObject([{ id: 'friday-cup', open: false }]);
});
