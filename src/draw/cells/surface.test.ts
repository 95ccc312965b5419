import { describe, expect, test } from 'vitest';
import { CORAL, INK, WHITE } from '../palette.ts';
import { CellBuffer, textWidth } from './surface.ts';

describe('text', () => {
  test('keeps the background unless it is given one', () => {
    const buffer = new CellBuffer(2, 1);
    buffer.surface().clear(CORAL);
    buffer.surface().text(0, 0, 'a', WHITE);
    buffer.surface().text(1, 0, 'b', WHITE, INK);
    expect([...buffer.papers]).toEqual([CORAL, INK]);
  });

  test('leaves out whatever could drive the terminal or reorder the line', () => {
    const name = 'a\x1b[2J\r\n\x9b\u202eb';
    const buffer = new CellBuffer(6, 1);
    buffer.surface().text(0, 0, name);
    expect(buffer.lines()).toEqual(['a[2Jb ']);
    expect(textWidth(name)).toBe(5);
  });

  test('gives a wide character two cells, and a combining mark none', () => {
    const buffer = new CellBuffer(4, 1);
    expect(buffer.surface().text(0, 0, '猫e\u0301')).toBe(3);
    expect(buffer.chars).toEqual(['猫', '', 'e\u0301', ' ']);
  });

  test.each([
    [0, 'x  '],
    [1, ' x '],
  ])('removes both halves of a wide character when cell %i is covered', (column, line) => {
    const buffer = new CellBuffer(3, 1);
    buffer.surface().text(0, 0, '猫');
    buffer.surface().text(column, 0, 'x');
    expect(buffer.lines()).toEqual([line]);
  });

  test('leaves out a wide character that the edge would cut', () => {
    const buffer = new CellBuffer(2, 2);
    buffer.surface().text(0, 0, 'a猫');
    expect(buffer.lines()).toEqual(['a ', '  ']);
  });
});

describe('a region', () => {
  test('counts from its own corner, and never draws outside its parent', () => {
    const buffer = new CellBuffer(5, 3);
    const parent = buffer.surface().region({ x: 1, y: 1, width: 3, height: 1 });
    const child = parent.region({ x: -1, y: -1, width: 9, height: 9 });
    for (const row of [0, 1, 2]) child.text(0, row, 'abcde');
    expect(buffer.lines()).toEqual(['     ', ' bcd ', '     ']);
  });

  test('takes as much of a pasted picture as fits', () => {
    const kept = new CellBuffer(3, 2);
    kept.surface().text(0, 0, 'abc', WHITE, CORAL);
    const buffer = new CellBuffer(4, 1);
    buffer.surface().region({ x: 1, y: 0, width: 2, height: 1 }).paste(kept);
    expect([buffer.lines(), [...buffer.papers]]).toEqual([[' ab '], [INK, CORAL, CORAL, INK]]);
  });

  test('is recoloured alone', () => {
    const buffer = new CellBuffer(3, 1);
    const middle = buffer.surface().region({ x: 1, y: 0, width: 1, height: 1 });
    middle.recolour(() => CORAL);
    expect([...buffer.papers]).toEqual([INK, CORAL, INK]);
  });
});

describe('a dot', () => {
  test('is the ink of its cell when it is the brighter half', () => {
    const buffer = new CellBuffer(2, 1);
    buffer.surface().dot(0, 0, WHITE);
    buffer.surface().dot(1, 1, WHITE);
    expect(buffer.lines()).toEqual(['▀▄']);
    expect([...buffer.inks, ...buffer.papers]).toEqual([WHITE, WHITE, INK, INK]);
  });

  test('keeps the other half of its cell', () => {
    const buffer = new CellBuffer(1, 1);
    buffer.surface().dot(0, 0, CORAL);
    buffer.surface().dot(0, 1, WHITE);
    expect([buffer.chars[0], buffer.inks[0], buffer.papers[0]]).toEqual(['▄', WHITE, CORAL]);
  });
});

test('a clipped surface keeps its coordinates, and leaves out what is beyond the box', () => {
  const buffer = new CellBuffer(6, 1);
  const region = buffer.surface().region({ x: 1, y: 0, width: 4, height: 1 });
  region.clipped({ x: 2, y: 0, width: 9, height: 1 }).text(0, 0, 'abcde');
  expect(buffer.lines()).toEqual(['   cd ']);
});
