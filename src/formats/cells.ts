// Splits lines into cells, however they were typed or saved, and keeps the place of each.

export interface Cell {
  /** Empty where a spreadsheet's cell was left blank. */
  readonly text: string;
  readonly column: number;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
}

const SEPARATORS = [',', ';', '\t'];
/** The line with which Excel may name its separator. */
const SEPARATOR_HINT = /^"?sep=.?"?\s*$/i;

/** Every line that is not blank, as a row of one cell. Tabs alone are a row of blank cells. */
export function linesOf(text: string): Row[] {
  const rows: Row[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (!/[\S\t]/.test(line) || SEPARATOR_HINT.test(line)) continue;
    rows.push({ line: index + 1, cells: [{ text: line, column: 1 }] });
  }
  return rows;
}

/** `empty` is the character for an empty place, in files that do not leave it blank. */
export function splitRows(lines: readonly Row[], empty: string): Row[] {
  const separator = SEPARATORS.find((candidate) => mostHold(lines, candidate));
  const sheet = splitEach(lines, (line) => fieldsOf(line, separator));
  const written = withoutMargins(sheet);
  if (written.every((row) => row.cells.length === 1) && !isOneColumnOf(sheet, written)) {
    return splitEach(written, mostHold(written, ' ') ? wordsOf : charactersOf);
  }
  // Where empty places are spelled out, blank cells around the grid are only the rest of the sheet.
  const texts = written.flatMap((row) => row.cells.map((cell) => cell.text));
  if (texts.includes(empty) && !texts.includes('')) return written;
  // Editors strip the tabs at the end of a line, and with them its last blank cells.
  return separator === '\t' && texts.includes('') ? padded(sheet) : sheet;
}

/** A sheet with one filled cell to a row, as opposed to one with a whole row typed into each cell. */
function isOneColumnOf(sheet: readonly Row[], written: readonly Row[]): boolean {
  const isWide = sheet.some((row) => row.cells.length > 1);
  return isWide && written.every((row) => row.cells.every((cell) => cell.text.length <= 1));
}

/** By most rows, so that one stray comma is a wrong character and not a separator. */
function mostHold(rows: readonly Row[], character: string): boolean {
  const holders = rows.filter((row) => row.cells.some((cell) => cell.text.includes(character)));
  return holders.length > rows.length / 2;
}

function splitEach(rows: readonly Row[], split: (cell: Cell) => Cell[]): Row[] {
  return rows.map(({ line, cells }) => ({ line, cells: cells.flatMap(split) }));
}

function fieldsOf(line: Cell, separator: string | undefined): Cell[] {
  let column = line.column;
  const text = line.text.replace(/[^\S\t]/g, ' ');
  return (separator === undefined ? [text] : text.split(separator)).map((field) => {
    const content = field
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2')
      .trim();
    // Data tools write whole numbers with a point, in any column that has a blank.
    const cell = { text: content.replace(/^(\d)\.00?$/, '$1'), column: column + field.indexOf(content) };
    column += field.length + 1;
    return cell;
  });
}

function wordsOf({ text, column }: Cell): Cell[] {
  return [...text.matchAll(/\S+/g)].map((word) => ({ text: word[0], column: column + word.index }));
}

/** Some editors turn three dots into one character as they are typed. */
function charactersOf({ text, column }: Cell): Cell[] {
  return [...text].flatMap((character, index) =>
    [...character.replace('…', '...')].map((part) => ({ text: part, column: column + index })),
  );
}

function isFilled(cell: Cell): boolean {
  return cell.text !== '';
}

/** A sheet without its blank rows, and without the blank columns at either side. */
function withoutMargins(sheet: readonly Row[]): Row[] {
  const filled = sheet.filter((row) => row.cells.some(isFilled));
  const left = Math.min(...filled.map((row) => row.cells.findIndex(isFilled)));
  const right = Math.max(...filled.map((row) => row.cells.findLastIndex(isFilled)));
  return filled.map(({ line, cells }) => ({ line, cells: cells.slice(left, right + 1) }));
}

function padded(sheet: readonly Row[]): Row[] {
  const width = Math.max(...sheet.map((row) => row.cells.length));
  return sheet.map(({ line, cells }) => {
    const blank = { text: '', column: cells.at(-1)?.column ?? 1 };
    return { line, cells: Array.from({ length: width }, (_, index) => cells[index] ?? blank) };
  });
}
