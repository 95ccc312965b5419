// The rows of one floor of our own format, as typed or as saved by a spreadsheet.
import { LETTERS } from '../rules/plans/plan.ts';
import { type Line, marginOf } from './lines.ts';

/** A line with one character a tile. */
export interface Row extends Line {
  /** Where in the line a tile was written, counted from 1. */
  columnOf(tile: number): number;
}

const SEPARATORS = [',', ';', '\t'];
/** A character, then a space before each other. */
const SPACED_OUT = /^\S( .)*$/;

export function rowsOf(lines: readonly Line[]): Row[] {
  const margin = marginOf(lines);
  const rows = lines.map(({ number, text }) => ({
    number,
    text: text.slice(margin),
    columnOf: (tile: number): number => margin + tile + 1,
  }));
  // A comma and a space are tiles too, but no maze is without two walls side by side.
  const hasWall = (wall: string): boolean => rows.some(({ text }) => text.includes(wall));
  if (rows.length === 1 || hasWall(LETTERS.wall.repeat(2))) return rows;

  const separator = SEPARATORS.find((mark) => hasWall(LETTERS.wall + mark + LETTERS.wall));
  if (
    separator &&
    lines.every(({ text }) => text.split(separator).every((field) => field.trim().length <= 1))
  ) {
    return lines.map((line) => fieldsOf(line, separator));
  }
  const isSpacedOut = hasWall('# # #') && rows.every(({ text }) => SPACED_OUT.test(text.trimEnd()));
  return isSpacedOut ? rows.map(closedUp) : rows;
}

/** A blank field is a space, and so corridor. */
function fieldsOf({ number, text }: Line, separator: string): Row {
  const fields = text.split(separator);
  return {
    number,
    text: fields.map((field) => field.trim() || ' ').join(''),
    columnOf: (tile) => fields.slice(0, tile).reduce((column, field) => column + field.length + 1, 1),
  };
}

function closedUp(row: Row): Row {
  return {
    number: row.number,
    text: row.text.replace(/(.) /g, '$1'),
    columnOf: (tile) => row.columnOf(2 * tile),
  };
}
