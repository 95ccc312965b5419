// A rectangle of characters, as typed in an editor or saved by a spreadsheet.
import { linesOf, type Row, splitRows } from './cells.ts';
import type { TextFile } from './decode.ts';
import { FileFault, quote, remark } from './fault.ts';

export interface GridFormat {
  /** The character for an empty place, and so for a blank cell. */
  readonly empty: string;
  /** Every other character that a place may hold. */
  readonly symbols: string;
  /** What a place may hold, for a person: `"." or a brick from 1 to 6`. */
  readonly expected: string;
  /** Rows and columns, by custom. */
  readonly usualSize: number;
  readonly maxRows: number;
  readonly maxColumns: number;
}

export interface Grid {
  /** Of one length, with one character a place. */
  readonly rows: readonly string[];
  readonly warnings: readonly string[];
}

/** No way of saving a grid takes more than this, margins included. Beyond it, nothing is split up. */
const MOST_SPARE_LINES = 1000;
const MOST_CHARACTERS_A_PLACE = 32;
/** How much of a file's start is looked at to tell whether it is a grid. */
const SAMPLE_LENGTH = 4096;
const LEAST_SHARE = 1 / 3;
const SHAPE_ONLY_LIKENESS = 0.1;

export function readGrid(file: TextFile, format: GridFormat): Grid {
  const lines = linesOf(file.text);
  checkBulk(file, lines, format);
  const rows = withoutSpareCells(splitRows(lines, format.empty), format);
  if (rows.length === 0) throw new FileFault(file.name, `expected rows of ${format.expected}, found none`);
  checkSymbols(file, rows, format);
  checkShape(file, rows, format);
  return {
    rows: rows.map((row) => row.cells.map((cell) => cell.text || format.empty).join('')),
    warnings: skippedLine(file, rows, format),
  };
}

/** From 0 to 1: the share of a file's characters, separators apart, that belong in such a grid. */
export function gridLikeness({ text }: TextFile, format: GridFormat): number {
  const lines =
    text
      .slice(0, SAMPLE_LENGTH)
      .replace(/[^\S\n]|[,;"']/g, '')
      .match(/.+/g) ?? [];
  const marks = [...lines.join('')];
  const share =
    marks.filter((mark) => `${format.empty}${format.symbols}…`.includes(mark)).length / marks.length;
  if (share >= LEAST_SHARE) return share;
  // A grid drawn in other characters deserves to hear which are wrong. Prose does not.
  const widths = new Set(lines.map((line) => line.length));
  const fits = lines.length <= format.maxRows && Math.max(...widths) <= format.maxColumns;
  return lines.length > 1 && widths.size === 1 && fits ? SHAPE_ONLY_LIKENESS : 0;
}

function tooManyRows({ maxRows }: GridFormat): string {
  return `expected at most ${maxRows} rows`;
}

function tooLongRow({ maxColumns }: GridFormat): string {
  return `expected at most ${maxColumns} cells in a row`;
}

function checkBulk(file: TextFile, lines: readonly Row[], format: GridFormat): void {
  if (lines.length > format.maxRows + MOST_SPARE_LINES) {
    throw new FileFault(file.name, `${tooManyRows(format)}, found ${lines.length}`);
  }
  const longest = format.maxColumns * MOST_CHARACTERS_A_PLACE;
  const overlong = lines.find((row) => row.cells.some((cell) => cell.text.length > longest));
  if (overlong) throw new FileFault(file.name, `${tooLongRow(format)}, found more`, { line: overlong.line });
}

/** Blank cells past the grid's usual size are the rest of the sheet. */
function withoutSpareCells(rows: readonly Row[], { usualSize }: GridFormat): Row[] {
  const filledWidths = rows.map(({ cells }) => cells.findLastIndex((cell) => cell.text !== '') + 1);
  const height = Math.max(usualSize, filledWidths.findLastIndex((width) => width > 0) + 1);
  const width = Math.max(usualSize, ...filledWidths);
  return rows.slice(0, height).map(({ line, cells }) => ({ line, cells: cells.slice(0, width) }));
}

function checkSymbols(file: TextFile, rows: readonly Row[], format: GridFormat): void {
  const allowed = new Set(['', format.empty, ...format.symbols]);
  for (const { line, cells } of rows) {
    const stranger = cells.find((cell) => !allowed.has(cell.text));
    if (!stranger) continue;
    const problem = `expected ${format.expected}, found ${quote(stranger.text)}`;
    throw new FileFault(file.name, problem, { line, column: stranger.column });
  }
}

function checkShape(file: TextFile, rows: readonly Row[], format: GridFormat): void {
  const usual = commonest(rows.map((row) => row.cells.length));
  const width = Math.min(usual, format.maxColumns);
  for (const { line, cells } of rows) {
    if (cells.length === width) continue;
    const expected = usual > width ? tooLongRow(format) : `expected ${width} cells, as in the other rows`;
    const column = cells[width]?.column ?? (cells.at(-1)?.column ?? 0) + 1;
    throw new FileFault(file.name, `${expected}, found ${cells.length}`, { line, column });
  }
  const extra = rows[format.maxRows];
  if (extra)
    throw new FileFault(file.name, `${tooManyRows(format)}, found ${rows.length}`, { line: extra.line });
}

/** The odd row out is the one to blame, even when it comes first. */
function commonest(lengths: readonly number[]): number {
  const count = (length: number): number => lengths.filter((other) => other === length).length;
  return lengths.reduce((best, length) => (count(length) > count(best) ? length : best));
}

/** A gap between two rows may have been meant as an empty row. A gap after every row is only spacing. */
function skippedLine(file: TextFile, rows: readonly Row[], { empty }: GridFormat): string[] {
  const lines = new Set(rows.map((row) => row.line));
  const beforeGaps = rows.slice(0, -1).filter((row) => !lines.has(row.line + 1));
  const first = beforeGaps[0];
  if (!first || (beforeGaps.length > 1 && beforeGaps.length === rows.length - 1)) return [];
  const advice = `a blank line is skipped; for an empty row, fill it with ${quote(empty)}`;
  return [remark(file.name, advice, { line: first.line + 1 })];
}
