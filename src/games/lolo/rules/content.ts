import { expectInteger, expectList, expectOneOf, expectRecord, refuse } from '../../../engine/expect.ts';
import type { Range } from '../../../engine/game.ts';
import {
  columnsOf,
  type Grid,
  MAX_SIDE,
  MAX_TILE,
  MAX_TILE_VALUE,
  MAX_TYPES,
  type Tile,
  typeOf,
} from './grid.ts';
import { MODE_IDS, MODES, type ModeId } from './modes.ts';
import type { TileRules } from './tile-rules.ts';

/** A game to set up. Its keys are a game file's, so that a refusal names the key that was written. */
export interface Content {
  readonly mode: ModeId;
  readonly size: readonly [rows: number, columns: number];
  readonly min_group: number;
  /** Always 4 in Make 13 and Lucky 7, whose spawn tables are their own. */
  readonly types: number;
  readonly starting_grid?: Grid;
  readonly starting_score?: number;
  /** In Objective mode, and only there. */
  readonly objectives?: readonly Tile[];
  /** In joins. In Objective, Sprint and Duel, and only there. */
  readonly limit?: number;
}

export const CONTENT_KEYS: readonly (keyof Content)[] = [
  'mode',
  'size',
  'min_group',
  'types',
  'starting_grid',
  'starting_score',
  'objectives',
  'limit',
];

/** A whole board of such tiles still sums to a safe integer, with room for the longest run. */
export const LARGEST_VALUE = 1_000_000_000_000;
const SIDE: Range = { min: 1, max: MAX_SIDE };
const PAIR: Range = { min: 2, max: 2 };
export const TYPES: Range = { min: 1, max: MAX_TYPES };
export const OBJECTIVES: Range = { min: 1, max: 32 };
export const LIMIT: Range = { min: 1, max: 100_000 };
export const SMALLEST_GROUP = 2;

function largestValue({ summit }: TileRules): number {
  return summit === undefined ? LARGEST_VALUE : summit - 1;
}

function checkTile(name: string, cell: unknown, rules: TileRules): Tile {
  if (!Array.isArray(cell) || cell.length !== PAIR.max) refuse(name, '[type, value]', cell);
  const [type, given]: readonly unknown[] = cell;
  if (type === 'max' && rules.hasMaxTiles) {
    return given === MAX_TILE_VALUE ? MAX_TILE : refuse(name, JSON.stringify(MAX_TILE), cell);
  }
  const value = expectInteger(`${name}, value`, given, { min: 1, max: largestValue(rules) });
  if (rules.summit !== undefined && type !== value) refuse(name, 'a type equal to its value', cell);
  return [expectInteger(`${name}, type`, type, TYPES), value];
}

function checkGrid(value: unknown, rules: TileRules): Grid {
  const rows = expectList('starting_grid', value, SIDE);
  const { length } = expectList('starting_grid, row 1', rows[0], SIDE);
  return rows.map((cells, row) => {
    const name = `starting_grid, row ${row + 1}`;
    return expectList(name, cells, { min: length, max: length }).map((cell, col) =>
      checkTile(`${name}, column ${col + 1}`, cell, rules),
    );
  });
}

function checkSize(value: unknown): Content['size'] {
  const [rows, columns] = expectList('size', value, PAIR);
  return [expectInteger('size, rows', rows, SIDE), expectInteger('size, columns', columns, SIDE)];
}

function checkMinGroup(value: unknown, size: Content['size']): number {
  const tiles = size[0] * size[1];
  if (tiles < SMALLEST_GROUP) refuse('size', `a board of at least ${SMALLEST_GROUP} tiles`, size);
  return expectInteger('min_group', value, { min: SMALLEST_GROUP, max: tiles });
}

function checkObjectives(value: unknown, types: number, grid: Grid): Tile[] {
  const typesDrawn = grid.flat().map(typeOf);
  return expectList('objectives', value, OBJECTIVES).map((cell, index) => {
    const name = `objectives, number ${index + 1}`;
    const objective = checkTile(name, cell, MODES.objective.tiles);
    const type = typeOf(objective);
    const canAppear = type === 'max' || type <= types || typesDrawn.includes(type);
    return canAppear ? objective : refuse(name, `a type that can appear (1 to ${types})`, cell);
  });
}

function checkLimit(value: unknown, players: number): number {
  const limit = expectInteger('limit', value, LIMIT);
  return limit % players === 0 ? limit : refuse('limit', 'an even number, half for each player', limit);
}

function checkGoals(
  given: Record<string, unknown>,
  mode: ModeId,
  types: number,
  grid: Grid,
): Partial<Content> {
  const { name, players, limit } = MODES[mode];
  if (mode === 'objective') {
    return {
      objectives: checkObjectives(given.objectives, types, grid),
      limit: checkLimit(given.limit, players),
    };
  }
  if (given.objectives !== undefined) refuse('objectives', `none in ${name} mode`, given.objectives);
  if (limit !== undefined) return { limit: checkLimit(given.limit ?? limit, players) };
  return given.limit === undefined ? {} : refuse('limit', `none in ${name} mode`, given.limit);
}

/** Only `mode` must be given: the rest defaults to the mode's own. A starting grid sets the size. */
export function validate(value: unknown): Content {
  const given = expectRecord('content', value, CONTENT_KEYS);
  const mode = expectOneOf('mode', given.mode, MODE_IDS);
  const usual = MODES[mode];
  const grid = given.starting_grid === undefined ? undefined : checkGrid(given.starting_grid, usual.tiles);
  const askedSize = checkSize(given.size ?? usual.size);
  const size: Content['size'] = grid ? [grid.length, columnsOf(grid)] : askedSize;
  const askedTypes = expectInteger('types', given.types ?? usual.types, TYPES);
  const types = usual.tiles.summit === undefined ? askedTypes : usual.types;
  const scores = { min: 0, max: usual.tiles.goal === undefined ? LARGEST_VALUE : usual.tiles.goal - 1 };
  return {
    mode,
    size,
    min_group: checkMinGroup(given.min_group ?? usual.minGroup, size),
    types,
    ...(grid && { starting_grid: grid }),
    ...(given.starting_score !== undefined && {
      starting_score: expectInteger('starting_score', given.starting_score, scores),
    }),
    ...checkGoals(given, mode, types, grid ?? []),
  };
}
