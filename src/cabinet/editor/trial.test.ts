import { expect, test, vi } from 'vitest';
import { Arcade, MemoryStorage } from '../arcade.fixture.ts';
import { CORRIDOR, Desk } from './editor.fixture.ts';
import { addSheet, clear } from './sheets.ts';

const TWO_FLOORS = `${CORRIDOR}\nname: Attic\n#####\n#S.E#\n#####\n`;

test('a play-test begins at the floor on show, ends with its key, and leaves nothing behind', async () => {
  const storage = new MemoryStorage();
  const desk = await Desk.on('school.txt', TWO_FLOORS, storage);
  const { arcade, editor } = desk;
  const before = new Map(storage.files);
  arcade.tap('PageDown', 'KeyT');
  expect(arcade.cabinet.address).toBe('maze/edit/test');
  expect(JSON.stringify(arcade.play.stage.state)).not.toContain('#S...E#');

  arcade.tap('KeyN', 'KeyP');
  expect(arcade.buttons.map(({ label }) => label)).toEqual(['Continue', 'Restart', 'Back to the Editor']);
  await arcade.press('Restart');
  arcade.cabinet.keyDown('ArrowRight', false);
  arcade.wait(12);
  expect(arcade.display.dialog?.title).toBe('You Win!');
  arcade.tap('KeyT');
  await arcade.cabinet.flush();
  expect([desk.editor, editor.index, arcade.cabinet.address]).toEqual([editor, 1, 'maze/edit']);
  expect(storage.files).toEqual(before);
  expect(editor.workshop.machine.content).toBeUndefined();
});

test('a level of a set that is cleared in a play-test stores no progress', async () => {
  const storage = new MemoryStorage();
  const { arcade, editor } = await Desk.open('bricks/edit', storage);
  clear(editor);
  editor.pen.palette.pick('*');
  editor.pen.stroke({ x: 0, y: 17 }, { x: 13, y: 17 });
  addSheet(editor, editor.blueprint.newSheet());
  arcade.tap('PageUp', 'KeyT');
  const progress = () => editor.workshop.machine.game.status(arcade.play.stage.state).progress;
  for (let second = 0; second < 20 && !progress().includes('2'); second++) {
    arcade.tap('Space');
    arcade.wait(1);
  }
  expect(progress()).toContain('2');
  await arcade.cabinet.visit('bricks/edit');
  await arcade.settle();
  expect(arcade.display.screen.kind).toBe('edit');
  expect([...storage.files.keys()]).toEqual([expect.stringMatching(/^drafts/)]);
});

test('a level that cannot be played sends the cursor to its fault', async () => {
  const desk = await Desk.on('hall.txt', '#####\n#S#E#\n#####\n');
  desk.arcade.tap('KeyT');
  expect(desk.editor.pen.cursor).toEqual({ x: 3, y: 1 });
  expect(desk.arcade.notices).toContain('This floor cannot be played yet');

  await desk.drop('wall.txt', '.1.2.\n.3.3.\n');
  clear(desk.editor);
  desk.arcade.tap('KeyT');
  expect(desk.arcade.notices).toContain('nothing to break');
  expect(desk.screen.kind).toBe('edit');
});

test.each([
  ['hall.txt', TWO_FLOORS, 'The bot cleared it'],
  ['wall.txt', '1111111111111\n', 'The bot cleared it'],
  [
    'hard.json',
    '{ "mode": "objective", "objectives": [[1, 49], [2, 49]], "limit": 1 }',
    "The bot's game is over",
  ],
])('the bot tries %s and gives a verdict', async (name, text, verdict) => {
  const random = vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const { arcade } = await Desk.on(name, text);
  await arcade.press('Bot');
  random.mockRestore();
  await arcade.press('Fastest');
  for (let second = 0; second < 600 && !arcade.display.dialog; second++) arcade.wait(1);
  expect(arcade.display.dialog?.title).toBe(verdict);
  arcade.tap('KeyB');
  expect(arcade.display.screen.kind).toBe('edit');
});

test('at its fastest the bot hands the frame back when its share of it is spent', async () => {
  const { arcade } = await Desk.open('bricks/edit');
  await arcade.press('Bot');
  await arcade.press('Fastest');
  let [nowMs, steps] = [0, 0];
  arcade.play.stage.watch({ step: () => steps++ });
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs++);
  arcade.wait(1);
  clock.mockRestore();
  expect(steps).toBeGreaterThan(4 * 60);
  expect(steps).toBeLessThanOrEqual(10 * 61);
});

test('a host with no editor, and a game with no blueprint, have no such address', async () => {
  const terminal = await Arcade.open();
  await terminal.cabinet.visit('maze/edit');
  expect(terminal.cabinet.address).toBe('maze');
  expect((await Desk.open('outpost/edit')).arcade.cabinet.address).toBe('outpost');
});
