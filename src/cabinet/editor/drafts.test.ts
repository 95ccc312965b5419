import { expect, test } from 'vitest';
import { MemoryStorage } from '../arcade.fixture.ts';
import { CORRIDOR, Desk, drawnIn } from './editor.fixture.ts';
import { saveFile } from './files.ts';
import { addSheet, clear, removeSheet, resize } from './sheets.ts';

const hall = (row: string) => `#######/#S...E#/${row}/#######`;

async function begun() {
  const storage = new MemoryStorage();
  const desk = await Desk.on('hall.txt', CORRIDOR, storage);
  await desk.paint('a', 1, 2);
  return { storage, desk };
}

function listOf({ arcade }: Desk) {
  const list = arcade.display.dialog?.blocks.find((block) => block.kind === 'choice');
  if (!list) throw new Error('No list is on show');
  return list;
}

test('nothing is stored until the first change, and a reload comes back to the last', async () => {
  const untouched = new MemoryStorage();
  await (await Desk.open('maze/edit', untouched)).arcade.settle();
  expect(drawnIn(untouched)).toEqual([]);

  const { storage } = await begun();
  expect([...storage.files.keys()]).toEqual([expect.stringMatching(/^drafts\/maze\/[0-9a-f]{16}\.json$/)]);
  expect((await Desk.open('maze/edit', storage)).rows?.[2]).toBe('#a....#');
});

test('a stroke is stored while the hand is still down, and taken out again if it turns into a pinch', async () => {
  const { storage, desk } = await begun();
  const { pen } = desk.editor;
  pen.press({ x: 2, y: 2 });
  pen.drag({ x: 4, y: 2 });
  expect(desk.editor.isAtRisk).toBe(true);
  await expect.poll(() => drawnIn(storage), { timeout: 10_000 }).toEqual([hall('#aaaa.#')]);
  pen.cancel();
  await desk.arcade.settle();
  expect(drawnIn(storage)).toEqual([hall('#a....#')]);
});

test('New and Open leave the draft in the list, to reopen or, after a question, to delete', async () => {
  const { storage, desk } = await begun();
  const { arcade } = desk;
  await arcade.press('New');
  await arcade.press('Begin');
  await desk.drop('other.txt', CORRIDOR);
  await desk.drop('other.txt', CORRIDOR);
  expect(drawnIn(storage)).toEqual([hall('#a....#'), hall('#.....#')]);

  const choose = async (name: string) => {
    await arcade.press('Drafts');
    listOf(desk).choose(listOf(desk).options.find(({ label }) => label === name)?.id ?? '');
  };
  await choose('hall');
  await arcade.press('Open');
  expect(desk.rows?.[2]).toBe('#a....#');

  await choose('hall');
  await arcade.press('Delete');
  await arcade.press('Cancel');
  expect(drawnIn(storage)).toHaveLength(2);
  await arcade.press('Delete');
  await arcade.press('Delete');
  expect(drawnIn(storage)).toEqual([hall('#.....#')]);
  expect(listOf(desk).options.map(({ label }) => label)).toEqual(['other']);
});

test('two tabs on one draft each keep their work', async () => {
  const { storage, desk } = await begun();
  const second = await Desk.open('maze/edit', storage);
  await desk.paint('b', 2, 2);
  await second.paint('c', 3, 2);
  await desk.paint('b', 4, 2);
  await second.paint('c', 5, 2);
  expect(drawnIn(storage)).toEqual([hall('#ab.b.#'), hall('#a.c.c#')]);
  expect(second.arcade.notices).toContain('Another tab');
});

test('what a crop, a clearing or a removal takes away outlasts a reload, in one copy', async () => {
  const cuts = [
    ({ editor }: Desk) => [5, 4, 3].map((width) => resize(editor, { width })),
    ({ editor }: Desk) => clear(editor),
    ({ editor }: Desk) => {
      addSheet(editor, editor.blueprint.newSheet());
      editor.turnTo(0);
      removeSheet(editor);
    },
  ];
  for (const cut of cuts) {
    const { storage, desk } = await begun();
    cut(desk);
    await desk.arcade.settle();
    expect(drawnIn(storage).map((drawn) => drawn.includes(hall('#a....#')))).toEqual([false, true]);
    expect((await Desk.open('maze/edit', storage)).rows).toEqual(desk.rows);
  }
});

test('with storage full, the stored draft stays, the new one lives on in memory, and the player is told', async () => {
  const { storage, desk } = await begun();
  storage.write = () => Promise.reject(new Error('the disk is full'));
  await desk.paint('b', 2, 2);
  expect(drawnIn(storage)).toEqual([hall('#a....#')]);
  expect(desk.screen.keeping).toEqual({ text: 'Not stored: save a file', isSafe: false });
  expect(desk.editor.isAtRisk).toBe(true);

  await desk.arcade.cabinet.visit('maze');
  await desk.arcade.cabinet.visit('maze/edit');
  expect(desk.rows?.[2]).toBe('#ab...#');
  await saveFile(desk.editor);
  expect(desk.editor.isAtRisk).toBe(false);
});

test('where there is no room for a copy, a crop leaves the stored draft whole', async () => {
  const { storage, desk } = await begun();
  const write = storage.write.bind(storage);
  storage.write = (key, bytes) =>
    storage.files.has(key) ? write(key, bytes) : Promise.reject(new Error('full'));
  resize(desk.editor, { width: 3 });
  await desk.arcade.settle();
  expect(drawnIn(storage)).toEqual([hall('#a....#')]);
});

test('a draft from elsewhere is made to fit its blueprint', async () => {
  const storage = new MemoryStorage();
  const sheets = [{ layers: [['# # #', '#', '# ? <b> E']], values: { look: 7 } }];
  const data = { blueprint: 'maze', name: '../x', date: new Date(0).toISOString(), sheets };
  await storage.write(
    'drafts/maze/0123456789abcdef.json',
    new TextEncoder().encode(JSON.stringify({ version: 1, data })),
  );
  const desk = await Desk.open('maze/edit', storage);
  expect(desk.rows).toEqual(['###', '#..', '#?<b>']);
  expect(desk.editor.report.reading).toBeUndefined();
  await saveFile(desk.editor);
  expect(desk.arcade.savedFiles[0]?.name).toBe('..-x.txt');
});

test("a file that is no level is refused, and another game's opens in that game's editor", async () => {
  const { desk } = await begun();
  await desk.drop('letter.txt', 'Dear Ada,\nit is raining again.');
  expect(desk.arcade.text).toContain('letter.txt');
  expect(desk.rows?.[2]).toBe('#a....#');
  await desk.drop('config.json', '{ "max_lives": 3 }');
  expect(desk.arcade.text).toContain('the editor cannot draw this');
  await desk.drop('wall.txt', '.1.2.\n.3.3.\n');
  expect([desk.arcade.cabinet.address, desk.rows]).toEqual(['bricks/edit', ['.1.2.', '.3.3.']]);
});
