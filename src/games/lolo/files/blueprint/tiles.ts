// Tiles as cells: `2:5` is of type 2 and value 5. Where a tile's type is its value, `3` is enough.
import type { Brush, Cell, CellLook, Layer, Values } from '../../../../cartridge/blueprint.ts';
import { capitalised } from '../../../../formats/words.ts';
import { isNumbered, lookOf, tileFigure } from '../../look.ts';
import { MAX_TILE, MAX_TILE_VALUE, MAX_TYPES, type Tile, tileValue, typeOf } from '../../rules/grid.ts';
import { MODES, type ModeId } from '../../rules/modes.ts';
import { modeCalled } from '../draft.ts';

export const NO_TILE: Cell = '.';
const MAX_CELL: Cell = 'max';
/** Of a brush, where joins have no top. A file may hold more. */
const LARGEST_PAINTED_VALUE = 9999;

export function modeIn(values: Values): ModeId {
  return modeCalled(values.mode) ?? 'objective';
}

export function tileOfCell(cell: Cell, mode: ModeId): Tile | undefined {
  if (cell === MAX_CELL) return MAX_TILE;
  const [, type, value = 1] = /^(\d+)(?::(\d+))?$/.exec(cell) ?? [];
  if (type === undefined) return undefined;
  return [Number(type), Number(isNumbered(mode) ? type : value)];
}

/** What is no tile at all leaves a gap, which the check then points at. */
export function cellOfTile(written: unknown, mode: ModeId): Cell {
  const [type, value]: readonly unknown[] = Array.isArray(written) ? written : [];
  if (type === MAX_CELL) return MAX_CELL;
  const cell = isNumbered(mode) ? `${value}` : `${type}:${value}`;
  return tileOfCell(cell, mode) ? cell : NO_TILE;
}

function idsTo(last: number): string[] {
  return Array.from({ length: last }, (_, index) => String(index + 1));
}

function brushes(values: Values): Brush[] {
  const { summit, hasMaxTiles } = MODES[modeIn(values)].tiles;
  const group = 'Tiles';
  if (summit !== undefined) return idsTo(summit - 1).map((id) => ({ id, group }));
  const amount = { label: 'Value', min: 1, max: hasMaxTiles ? MAX_TILE_VALUE - 1 : LARGEST_PAINTED_VALUE };
  const plain = idsTo(MAX_TYPES).map((id) => ({ id, group, amount }));
  return hasMaxTiles ? [...plain, { id: MAX_CELL, group, about: 'A group of these explodes' }] : plain;
}

function nameOf(tile: Tile, numbered: boolean): string {
  if (typeOf(tile) === 'max') return 'Max tile';
  if (numbered) return `Number ${tileValue(tile)}`;
  const name = capitalised(lookOf(typeOf(tile)).shape);
  return tileValue(tile) === 1 ? name : `${name} of ${tileValue(tile)}`;
}

function lookOfCell(cell: Cell, values: Values): CellLook {
  const mode = modeIn(values);
  const tile = tileOfCell(cell, mode);
  if (!tile) return { name: 'No tile' };
  const numbered = isNumbered(mode);
  return {
    name: nameOf(tile, numbered),
    colour: lookOf(typeOf(tile)).colour,
    figure: tileFigure(tile, numbered),
  };
}

export const TILE_LAYER: Layer = { name: 'Tiles', blank: NO_TILE, brushes, lookOf: lookOfCell };
