import { describe, expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../rules/config.ts';
import { classicLevelsOf } from '../rules/content.ts';
import { CLASSIC_LEVELS } from '../rules/levels.ts';
import { files } from './index.ts';

const config = (values) => ({ name: 'config.json', text: JSON.stringify(values, undefined, 2) });
const layout = (text, name = 'level1.txt') => ({ name, text });

describe('a config', () => {
  test('changes only the keys that it gives, and reports every key', () => {
    const { content, report, warnings } = files.read([config({ max_lives: 3 })]);
    expect(content).toEqual({ config: { ...DEFAULT_CONFIG, max_lives: 3 } });
    expect(report).toEqual({ config: content.config });
    expect(warnings).toEqual([]);
  });

  test("may spell the multiplier as players' files do, and hold their idle keys", () => {
    const given = { fast_ball_mutliplier: 2, header_heigth: 7, header_text_position: 6 };
    const { content, warnings } = files.read([config(given)]);
    expect(content.config.fast_ball_multiplier).toBe(2);
    expect(warnings).toEqual(['config.json: header_heigth and header_text_position have no effect']);
  });

  test('warns of an unknown key, and suggests the nearest', () => {
    const { content, warnings } = files.read([config({ max_lifes: 9, constructor: 1 })]);
    expect(content.config).toEqual(DEFAULT_CONFIG);
    expect(warnings).toEqual([
      'config.json: line 2: unknown key "max_lifes" is ignored; did you mean max_lives?',
      'config.json: line 3: unknown key "constructor" is ignored',
    ]);
  });

  test.each([
    [
      { powerup_prob: 50 },
      'config.json: line 2, column 19: powerup_prob: expected a number from 0 to 1, found 50',
    ],
    [{ max_lives: 2.5 }, 'max_lives: expected a whole number'],
    [{ max_lives: '3' }, 'found "3"'],
    [
      { max_lives: 3, width: 40 },
      /^config.json: line 3, column 12: width: expected a whole number from \d+ to/,
    ],
    [{ brick_length: 12 }, /^config.json: width: .* brick_length of 12/],
    [{ max_lifes: 3, height: 'a' }, /height: .*found "a" .*"max_lifes": did you mean max_lives/],
    [{ widht: 140, brick_length: 10 }, /brick_length of 10.*"widht": did you mean width/],
    [[1, 2], 'expected an object'],
  ])('%j is refused by key', (values, message) => {
    expect(() => files.read([config(values)])).toThrow(message);
  });
});

describe('layouts', () => {
  test('are counted and reported as read', () => {
    const { report, summary } = files.read([layout('1,,4\n5,6,')]);
    expect(report).toEqual({ levels: [{ bricks: 4, breakable: 3, rows: ['1.4', '56.'] }] });
    expect(summary).toBe('layout (4 bricks)');
  });

  test('are played in the order given, and boss.txt is the arena even with bricks to break', () => {
    const { content, warnings } = files.read([layout('.2.', 'mine/Boss.txt'), layout('11'), layout('33')]);
    expect(content).toMatchObject({ levels: [['11'], ['33']], arena: ['.2.'] });
    expect(warnings).toEqual([]);
  });

  test('with nothing to break serve only as the arena, with a warning', () => {
    const { content, warnings } = files.read([layout('4.4')]);
    expect(content).toEqual({ config: DEFAULT_CONFIG, arena: ['4.4'] });
    expect(warnings).toEqual([expect.stringMatching(/^level1.txt: .*nothing to break.*arena/)]);
  });

  test('that would be a second arena are left out, with a warning', () => {
    const { content, warnings } = files.read([layout('4..', 'boss.txt'), layout('..4'), layout('1')]);
    expect(content.arena).toEqual(['4..']);
    expect(warnings).toEqual([expect.stringMatching(/^level1.txt: left out/)]);
  });

  test('are named after their files, where those have names of their own', () => {
    const { content } = files.read([layout('1', 'mine/space_castle.txt'), layout('2', 'level2.txt')]);
    expect(classicLevelsOf(content).map(({ name }) => name)).toEqual([
      'Space castle',
      'Layout 2',
      expect.any(String),
    ]);
    expect(files.read([layout('1', 'mine/brick_layout.txt')]).content).not.toHaveProperty('names');
  });

  test('may be 18 rows of 14 on the usual board', () => {
    const rows = Array(18).fill('1'.repeat(14));
    expect(files.read([layout(rows.join('\n'))]).content.levels).toEqual([rows]);
  });

  test('too large for the board are refused by name', () => {
    const both = [config({ width: 30 }), layout('1'.repeat(8), 'wide.txt')];
    expect(() => files.read(both)).toThrow(/width: expected a whole number from 42 .* to fit wide.txt/);
  });
});

test('a config and a layout given one after the other both hold, in either order', () => {
  const both = files.read([config({ max_lives: 2 }), layout('123')]).content;
  expect(both).toEqual({ config: { ...DEFAULT_CONFIG, max_lives: 2 }, levels: [['123']] });
  expect(files.read([layout('123')], files.read([config({ max_lives: 2 })]).content).content).toEqual(both);
  expect(files.read([config({ max_lives: 2 })], files.read([layout('123')]).content).content).toEqual(both);
});

test('a file is told by its content, not its name', () => {
  const { content } = files.read([layout('{"max_lives": 2}', 'a.txt'), layout('123', 'b.json')]);
  expect(content).toMatchObject({ config: { max_lives: 2 }, levels: [['123']] });
  expect(files.likeness(config({ max_lifes: 2 }))).toBe(1);
  expect(files.likeness(config({ name: 'tool', version: '1.0.0', size: 3 }))).toBe(0);
});

describe('a folder', () => {
  const folderOf = (texts) => ({
    list: (subfolder) =>
      Object.keys(texts)
        .filter((name) => name.startsWith(`${subfolder}/`))
        .map((name) => name.slice(subfolder.length + 1)),
    read: (name) => (name in texts ? { name, text: texts[name] } : undefined),
  });
  const discovered = (texts) => files.discover(folderOf(texts)).map((file) => file.name);

  test('of starters gives the built-in game, without a warning', () => {
    const texts = Object.fromEntries(files.starters().map(({ name, text }) => [name, text]));
    const { content, warnings } = files.read(files.discover(folderOf(texts)));
    expect(JSON.parse(texts['config.json'])).toEqual(DEFAULT_CONFIG);
    const walls = classicLevelsOf(content).slice(0, -1);
    expect(walls.map(({ name, layout }) => ({ name, layout }))).toEqual(CLASSIC_LEVELS);
    expect(warnings).toEqual([]);
  });

  test('of starters gives a changed level as changed', () => {
    const [, first, second] = files.starters();
    const { content } = files.read([first, { ...second, text: second.text.replace('.', '1') }]);
    expect(content.levels[1][0]).toBe('1...........');
  });

  test('gives its layouts in natural order, broken ones too, and nothing else', () => {
    const found = discovered({
      'layouts/level10.txt': '1',
      'layouts/level2.txt': 'oops',
      'layouts/level2.txt~': '1',
      'layouts/page.html': '<p>',
      'layouts/robots.txt': 'User-agent: *',
      'brick_layout.txt': '1',
    });
    expect(found).toEqual(['brick_layout.txt', 'layouts/level2.txt', 'layouts/level10.txt']);
  });

  test.each([
    ['{"max_lives": 3}', true],
    ['{"max_lives": 3 "width": 80', true],
    ['{"width": 90}', true],
    ['{"width": 1920, "height": 1080}', false],
    ['{"width": 80, "theme": "dark"}', false],
    ['{"max_lives": 3, "server": "a", "token": "b"}', false],
    ['{}', false],
  ])("tells whether the config %s is this game's", (text, isOurs) => {
    expect(discovered({ 'config.json': text })).toEqual(isOurs ? ['config.json'] : []);
  });
});
