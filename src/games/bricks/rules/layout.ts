import { expectList, expectText, refuse } from '../../../engine/expect.ts';
import { BRICKS, type BrickKind, CLASSIC_KINDS, isBrickKind } from './brick-kinds.ts';

/** Rows of one length, from the top: a brick's character for each brick, and `.` for none. */
export type Layout = readonly string[];

export const EMPTY_CELL = '.';
export const MAX_LAYOUT_ROWS = 18;
export const MAX_LAYOUT_COLUMNS = 14;

function isLayoutCell(character: string): boolean {
  return character === EMPTY_CELL || CLASSIC_KINDS.some((kind) => kind === character);
}

export function columnsOf(layout: Layout): number {
  return layout[0]?.length ?? 0;
}

/** Down to its lowest brick: empty rows below that take no room. */
export function depthOf(layout: Layout): number {
  return layout.findLastIndex((row) => [...row].some(isBrickKind)) + 1;
}

export function kindsIn(layout: Layout): BrickKind[] {
  return [...layout.join('')].filter(isBrickKind);
}

export function countBricks(layout: Layout): number {
  return kindsIn(layout).length;
}

export function countBreakable(layout: Layout): number {
  return kindsIn(layout).filter((kind) => BRICKS[kind].isBreakable).length;
}

/** It stops at the first such brick, so it is quick over thousands of levels. */
export function hasBreakable(layout: Layout): boolean {
  return layout.some((row) => [...row].some((cell) => isBrickKind(cell) && BRICKS[cell].isBreakable));
}

export function checkLayout(name: string, value: unknown): Layout {
  const rows = expectList(name, value, { min: 1, max: MAX_LAYOUT_ROWS });
  const layout = rows.map((row, index) => expectText(`${name}, row ${index + 1}`, row, MAX_LAYOUT_COLUMNS));
  const columns = Math.max(1, columnsOf(layout));
  for (const [index, row] of layout.entries()) {
    const place = `${name}, row ${index + 1}`;
    if (row.length !== columns) refuse(place, `a length of ${columns}`, row);
    const stranger = [...row].find((character) => !isLayoutCell(character));
    if (stranger !== undefined) refuse(place, `only ${[EMPTY_CELL, ...CLASSIC_KINDS].join(' ')}`, stranger);
  }
  return layout;
}
