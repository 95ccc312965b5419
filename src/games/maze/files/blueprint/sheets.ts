// Floors as the editor holds them, to and from the text of a typed maze.
import type { Sheet, Written } from '../../../../cartridge/blueprint.ts';
import type { SourceFile } from '../../../../cartridge/cartridge.ts';
import { FileFault } from '../../../../formats/fault.ts';
import { tidyName } from '../../../../formats/names.ts';
import { Manuscript, textIn } from '../../../../formats/sheet.ts';
import { lookNamed } from '../../look.ts';
import { columnsOf, LETTERS, type Plan } from '../../rules/plans/plan.ts';
import { MAX_FLOORS, MAX_MAZE_CELLS, MAX_NAME_LENGTH } from '../../rules/plans/validate.ts';
import { likeness } from '../likeness.ts';
import { floorsIn } from '../read.ts';
import { cellOfLetter, letterOfCell } from './layer.ts';

export function sheetOf({ name, look, isDark, rows }: Plan): Sheet {
  return {
    layers: [rows.map((row) => [...row].map(cellOfLetter))],
    values: { name, look, dark: isDark ? 'yes' : 'no' },
  };
}

export function planOf({ layers: [cells = []], values }: Sheet): Plan {
  return {
    name: tidyName(textIn(values, 'name'), MAX_NAME_LENGTH),
    look: lookNamed(textIn(values, 'look')),
    isDark: values.dark === 'yes',
    rows: cells.map((row) => row.map(letterOfCell).join('')),
  };
}

export function write(sheets: readonly Sheet[]): Written {
  const manuscript = new Manuscript();
  for (const [index, sheet] of sheets.entries()) {
    const { name, look, isDark, rows } = planOf(sheet);
    if (index > 0) manuscript.addLines(index, '');
    if (name !== '') manuscript.addLines(index, `name: ${quotedIfNeeded(name)}`);
    manuscript.addLines(index, `look: ${look}`, `dark: ${isDark ? 'yes' : 'no'}`);
    addRows(manuscript, index, rows);
  }
  return manuscript;
}

/** The reader takes one pair of quotes off a name. */
function quotedIfNeeded(name: string): string {
  return /^["']/.test(name) ? `"${name}"` : name;
}

/**
 * With no two walls side by side, rooms would be read as a spreadsheet's commas. Such a floor is written
 * with the border that the reader would build round it.
 */
function addRows(manuscript: Manuscript, sheet: number, rows: readonly string[]): void {
  const { wall, room } = LETTERS;
  const holds = (letters: string): boolean => rows.some((row) => row.includes(letters));
  const isAmbiguous = holds(wall + room + wall) && !holds(wall + wall);
  const border = isAmbiguous ? [wall.repeat(rows[0]?.length ?? 0)] : [];
  manuscript.addLines(sheet, ...border);
  for (const [y, row] of rows.entries()) manuscript.addRow(sheet, y, [...row]);
  manuscript.addLines(sheet, ...border);
}

/** A contest maze opens as its tiles, and is a typed maze from then on. */
export function open(file: SourceFile): Sheet[] | undefined {
  if (likeness(file) === 0) return undefined;
  return floorsIn(file).map(({ plan, drawn, firstLine }, index) => {
    const floor = { ...plan, rows: drawn };
    const problem = index < MAX_FLOORS ? oversize(floor) : `a school has at most ${MAX_FLOORS} floors`;
    if (problem) throw new FileFault(file.name, `too large to edit: ${problem}`, { line: firstLine });
    return sheetOf(floor);
  });
}

function oversize(plan: Plan): string | undefined {
  const [width, height] = [columnsOf(plan), plan.rows.length];
  if (Math.max(width, height) <= MAX_MAZE_CELLS) return undefined;
  return `with its walls this maze has ${width}x${height} tiles, and the most is ${MAX_MAZE_CELLS} each way`;
}
