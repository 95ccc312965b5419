import type { Cell, Cells, Sheet, Values } from '../../../../cartridge/blueprint.ts';
import type { SourceFile } from '../../../../cartridge/cartridge.ts';
import { isRecord } from '../../../../engine/expect.ts';
import { Refusal } from '../../../../engine/refusal.ts';
import { readJson } from '../../../../formats/json.ts';
import { numberIn } from '../../../../formats/sheet.ts';
import { MAX_SIDE } from '../../rules/grid.ts';
import { MODES, type ModeId } from '../../rules/modes.ts';
import { draftOf, modeCalled } from '../draft.ts';
import { readGameFile } from '../game-file.ts';
import { isScoreFile, likeness } from '../likeness.ts';
import { cellOfTile, NO_TILE } from './tiles.ts';

/** For a puzzle that lacks a limit, or a game that is turned into a puzzle. */
const USUAL_LIMIT = 20;

type Fields = Readonly<Record<string, unknown>>;

export function open(file: SourceFile): Sheet[] | undefined {
  if (likeness(file) === 0 || isScoreFile(file)) return undefined;
  const fields = fieldsIn(file);
  // Where no grid can be made, the strict reader says what is wrong, and where.
  const sheet = (fields && sheetOf(fields)) ?? sheetOf({ ...readGameFile(file).content });
  return sheet && [sheet];
}

function fieldsIn(file: SourceFile): Fields | undefined {
  const { value } = readJson(file);
  try {
    return isRecord(value) ? draftOf(value).fields : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function sheetOf(fields: Fields): Sheet | undefined {
  const mode = modeCalled(fields.mode);
  if (mode === undefined) return undefined;
  const { starting_grid: grid, size = MODES[mode].size } = fields;
  const cells = grid === undefined ? emptyCells(size) : drawnCells(grid, mode);
  return cells && { layers: [cells], values: valuesOf(fields, mode) };
}

function valuesOf(fields: Fields, mode: ModeId): Values {
  const usual = MODES[mode];
  const objectives: readonly unknown[] = Array.isArray(fields.objectives) ? fields.objectives : [];
  return {
    mode,
    objectives: objectives.map((tile) => cellOfTile(tile, mode)),
    limit: numberIn(fields, 'limit', usual.limit ?? USUAL_LIMIT),
    min_group: numberIn(fields, 'min_group', usual.minGroup),
    types: numberIn(fields, 'types', usual.types),
    scoring: fields.starting_score === undefined ? 'usual' : 'given',
    starting_score: numberIn(fields, 'starting_score', 0),
  };
}

function isSide(length: unknown): length is number {
  return typeof length === 'number' && Number.isInteger(length) && length >= 1 && length <= MAX_SIDE;
}

function emptyCells(size: unknown): Cells | undefined {
  const [rows, columns]: readonly unknown[] = Array.isArray(size) ? size : [];
  if (!isSide(rows) || !isSide(columns)) return undefined;
  return Array.from({ length: rows }, () => new Array<Cell>(columns).fill(NO_TILE));
}

/** A short row gets gaps at its end. */
function drawnCells(grid: unknown, mode: ModeId): Cells | undefined {
  if (!Array.isArray(grid) || !isSide(grid.length)) return undefined;
  const rows = grid.map((row: unknown): readonly unknown[] => (Array.isArray(row) ? row : []));
  const length = Math.max(...rows.map((row) => row.length));
  if (!isSide(length)) return undefined;
  return rows.map((row) => Array.from({ length }, (_, x) => cellOfTile(row[x], mode)));
}
