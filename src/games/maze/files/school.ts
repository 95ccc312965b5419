// Our own format: the letters of a plan, typed as a grid.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { FileFault, quote, remark } from '../../../formats/fault.ts';
import { LETTERS } from '../rules/plans/plan.ts';
import { MAX_FLOORS, PLAN_LETTERS } from '../rules/plans/validate.ts';
import { checkSize, type Floor } from './floor.ts';
import { linesIn, usualLength } from './lines.ts';
import { type Row, rowsOf } from './rows.ts';
import { type Section, sectionsOf } from './sections.ts';
import { readSettings } from './settings.ts';

const { wall, corridor } = LETTERS;
const EXPECTED = `"${wall}" for a wall, "${corridor}" or a space for a corridor, or one of , = S E b c a ? * 1-9 P C G R L D`;

export function readSchool(file: SourceFile): Floor[] {
  const sections = sectionsOf(linesIn(file));
  if (sections.length === 0) throw new FileFault(file.name, 'expected the rows of a maze, found none');
  // One too many is enough for the refusal.
  return sections.slice(0, MAX_FLOORS + 1).map((section) => readFloor(file, section));
}

function readFloor(file: SourceFile, section: Section): Floor {
  const settings = readSettings(file, section.settings);
  const firstLine = section.rows[0]?.number;
  if (firstLine === undefined) throw new FileFault(file.name, 'expected the rows of a maze, found none');
  const rows = rowsOf(section.rows);
  const width = widthOf(rows);
  checkSize(file, width, rows.length, firstLine);
  for (const row of rows) checkLetters(file, row);
  for (const row of rows) checkLength(file, row, width);

  const drawn = rows.map(({ text }) => text.slice(0, width).replaceAll(' ', corridor));
  const { walled, left, top } = withBorder(drawn);
  const gap = section.rowAfterGap;
  const skipped = gap
    ? [remark(file.name, 'a blank line inside the floor is skipped', { line: gap.number - 1 })]
    : [];
  return {
    plan: { ...settings.values, rows: walled },
    drawn,
    width,
    height: rows.length,
    tilesAStep: 1,
    firstLine,
    warnings: [...settings.warnings, ...skipped],
    placeOf(column, row) {
      const written = rows[row - top];
      return written
        ? { line: written.number, column: written.columnOf(column - left) }
        : { line: firstLine };
    },
  };
}

/** Spaces at the end of a row are corridor only where they make it as long as the others. */
function widthOf(rows: readonly Row[]): number {
  const trimmed = rows.map(({ text }) => text.trimEnd());
  const longest = trimmed.reduce((most, { length }) => Math.max(most, length), 0);
  return rows.every(({ text }) => text.length === longest) ? longest : usualLength(trimmed);
}

function checkLetters(file: SourceFile, row: Row): void {
  const letters = [...row.text.trimEnd()];
  const index = letters.findIndex((letter) => letter !== ' ' && !PLAN_LETTERS.includes(letter));
  const stranger = letters[index];
  if (stranger === undefined) return;
  const problem = `unknown character ${quote(stranger)}: ${adviceOn(stranger, row)}`;
  throw new FileFault(file.name, problem, { line: row.number, column: row.columnOf(index) });
}

function adviceOn(stranger: string, row: Row): string {
  if (/\p{Ll}{3}/u.test(row.text)) return 'if this line is a note, begin it with "//"';
  const meant = [stranger.toUpperCase(), stranger.toLowerCase()].find((letter) =>
    PLAN_LETTERS.includes(letter),
  );
  return meant ? `did you mean "${meant}"?` : `expected ${EXPECTED}`;
}

function checkLength(file: SourceFile, row: Row, width: number): void {
  const { length } = row.text.trimEnd();
  if (length <= width && width <= row.text.length) return;
  const problem = `expected ${width} tiles, as in the other rows, found ${length}`;
  throw new FileFault(file.name, problem, {
    line: row.number,
    column: row.columnOf(Math.min(length, width)),
  });
}

/** Builds a wall beyond each side that is not all wall, and says by how much that moved the tiles. */
function withBorder(rows: readonly string[]): { walled: string[]; left: number; top: number } {
  const left = rows.every((row) => row.startsWith(wall)) ? '' : wall;
  const right = rows.every((row) => row.endsWith(wall)) ? '' : wall;
  const sided = rows.map((row) => left + row + right);
  const solid = wall.repeat(sided[0]?.length ?? 0);
  const above = sided[0] === solid ? [] : [solid];
  const below = sided.at(-1) === solid ? [] : [solid];
  return { walled: [...above, ...sided, ...below], left: left.length, top: above.length };
}
