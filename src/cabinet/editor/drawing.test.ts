import { expect, test } from 'vitest';
import { CORRIDOR, Desk } from './editor.fixture.ts';
import { addSheet, clear, flip, moveSheet, removeSheet, resize, setValue } from './sheets.ts';
import { cursorKey } from './shortcuts.ts';

const DRAWN = ['#######', '#S...E#', '#.....#', '#######'];
const corridor = () => Desk.on('hall.txt', CORRIDOR);

test('a quick stroke leaves no gap, may leave the grid, and is one step to undo and redo', async () => {
  const desk = await corridor();
  const { pen } = desk.editor;
  pen.palette.pick('=');
  pen.press({ x: 2, y: 2 });
  pen.drag({ x: 4, y: 2 });
  pen.drag({ x: 40, y: 2 });
  pen.lift();
  expect(desk.rows?.[2]).toBe('#.=====');
  desk.arcade.tap('Ctrl+KeyZ');
  expect(desk.rows).toEqual(DRAWN);
  desk.arcade.tap('Ctrl+KeyY');
  expect(desk.rows?.[2]).toBe('#.=====');
});

test('a stroke that turns into a pinch leaves no trace, and spares what could be redone', async () => {
  const desk = await corridor();
  await desk.paint('a', 2, 2);
  desk.editor.undo();
  desk.editor.pen.press({ x: 3, y: 2 });
  desk.editor.pen.cancel();
  expect(desk.rows).toEqual(DRAWN);
  desk.editor.redo();
  expect(desk.rows?.[2]).toBe('#.a...#');
});

test('fill stops at other cells, pick takes a brush with its number, and erase leaves the blank', async () => {
  const desk = await corridor();
  await desk.paint('door:3', 3, 1);
  await desk.paint('#', 3, 2);
  desk.arcade.tap('KeyF');
  await desk.paint(',', 1, 2);
  expect(desk.rows?.slice(1, 3)).toEqual(['#S,door:3.E#', '#,,#..#']);
  const { pen } = desk.editor;
  pen.palette.setAmount(1);
  pen.stroke({ x: 3, y: 1 }, { x: 3, y: 1 }, 'pick');
  expect([pen.tool, pen.palette.cell]).toEqual(['paint', 'door:3']);
  pen.stroke({ x: 1, y: 2 }, { x: 3, y: 2 }, 'erase');
  expect(desk.rows?.[2]).toBe('#.....#');
});

test('mirrors repeat a stroke, but never the start, which moves and harms nothing on its way', async () => {
  const desk = await corridor();
  desk.arcade.tap('KeyX', 'KeyY');
  await desk.paint('a', 2, 1);
  expect(desk.rows?.slice(1, 3)).toEqual(['#Sa.aE#', '#.a.a.#']);
  const { pen } = desk.editor;
  pen.palette.pick('S');
  pen.press({ x: 2, y: 2 });
  pen.drag({ x: 3, y: 2 });
  pen.lift();
  expect(desk.rows?.slice(1, 3)).toEqual(['#.a.aE#', '#.aSa.#']);
});

test('the keys draw, and the cursor says where it is', async () => {
  const desk = await corridor();
  const strike = (code: string, withShift = false) =>
    cursorKey(desk.editor, { code, withShift, withCtrl: false });
  for (const code of ['ArrowLeft', 'ArrowDown', 'ArrowRight']) strike(code);
  expect(desk.editor.announcement).toBe('Row 2, column 2: Start');
  strike('ArrowDown');
  desk.arcade.tap('BracketRight', 'BracketRight');
  expect(desk.editor.announcement).toBe('Floor: Room in hand.');
  strike('ArrowRight', true);
  strike('ArrowRight', true);
  strike('Delete');
  expect(desk.rows?.[2]).toBe('#,,...#');
  expect(strike('KeyQ')).toBe(false);
});

test('a resize keeps the rim, and growing straight back restores what was cut', async () => {
  const desk = await corridor();
  resize(desk.editor, { width: 4 });
  expect(desk.rows).toEqual(['####', '#S.#', '#..#', '####']);
  resize(desk.editor, { width: 8, height: 5 });
  expect(desk.rows).toEqual(['########', '#S...E.#', '#......#', '#......#', '########']);
  resize(desk.editor, { width: 9999 });
  expect(desk.rows?.[0]).toHaveLength(256);
  desk.editor.undo();
  expect(desk.rows).toEqual(DRAWN);
});

test('a sheet flips and clears', async () => {
  const desk = await corridor();
  flip(desk.editor, 'across');
  flip(desk.editor, 'down');
  expect(desk.rows?.slice(1, 3)).toEqual(['#.....#', '#E...S#']);
  clear(desk.editor);
  expect(desk.rows).toEqual(['#######', '#.....#', '#.....#', '#######']);
});

test('sheets are added, moved and removed, and undo turns to the one that it changes', async () => {
  const { editor } = await corridor();
  const names = () => editor.work.sheets.map(({ values }) => values.name);
  addSheet(editor, editor.sheet);
  for (const name of ['G', 'Gym']) setValue(editor, 'name', name);
  moveSheet(editor, -1);
  expect([names(), editor.index]).toEqual([['Gym', 'Hall'], 0]);
  removeSheet(editor);
  removeSheet(editor);
  expect(names()).toEqual(['Hall']);
  for (let step = 0; step < 3; step++) editor.undo();
  expect([names(), editor.index]).toEqual([['Hall', 'Hall'], 1]);
});

test('a fault is marked at its own floor and cell, and a warning likewise', async () => {
  const desk = await corridor();
  const { editor } = desk;
  addSheet(editor, editor.sheet);
  await desk.paint('#', 4, 2);
  await desk.paint('#', 4, 1);
  expect(editor.checkNow()).toMatchObject({
    reading: undefined,
    findings: [{ isFault: true, spot: { sheet: 1, cell: { x: 5, y: 1 } } }],
  });
  expect(editor.report.findings[0]?.text).not.toMatch(/hall\.txt|line \d/);
  await desk.paint('E', 3, 1);
  await desk.paint('a', 5, 2);
  expect(editor.checkNow().reading).toBeDefined();
  expect(editor.report.findings).toContainEqual(
    expect.objectContaining({ isFault: false, spot: { sheet: 1, cell: { x: 5, y: 2 } } }),
  );
});

test('a fault in a JSON file is marked at its cell too', async () => {
  const { editor } = await Desk.open('lolo/edit');
  editor.pen.stroke({ x: 3, y: 2 }, { x: 3, y: 2 }, 'erase');
  expect(editor.checkNow().findings).toEqual([
    {
      isFault: true,
      text: expect.stringMatching(/^expected a tile/),
      spot: { sheet: 0, cell: { x: 3, y: 2 } },
    },
  ]);
});
