// Parts a file of our own format into its floors.
import { LETTERS } from '../rules/plans/plan.ts';
import { isBlank, type Line } from './lines.ts';

export const SETTING = /^\s*([a-z][\w ]{0,20}):(.*)$/i;

/** The lines of one floor. */
export interface Section {
  readonly settings: Line[];
  readonly rows: Line[];
  /** The first row that follows a blank line and yet belongs to this floor. */
  rowAfterGap?: Line;
}

/** A floor ends at a blank line or a setting. Settings with no floor below them belong to the one above. */
export function sectionsOf(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  let ends = '';
  for (const block of blocksOf(lines)) {
    const previous = sections.at(-1);
    const blockEnds = endsIn(block);
    // A stray blank line leaves two halves, which between them have one start and one exit.
    const isOtherHalf = block.settings.length === 0 && ![...blockEnds].some((end) => ends.includes(end));
    if (previous && (isOtherHalf || block.rows.length === 0)) {
      join(previous, block);
      ends += blockEnds;
    } else {
      sections.push(block);
      ends = blockEnds;
    }
  }
  return sections;
}

function blocksOf(lines: readonly Line[]): Section[] {
  const blocks: Section[] = [];
  let block: Section = { settings: [], rows: [] };
  for (const line of lines) {
    const isSetting = SETTING.test(line.text);
    if ((isSetting || isBlank(line)) && block.rows.length > 0) {
      blocks.push(block);
      block = { settings: [], rows: [] };
    }
    if (isSetting) block.settings.push(line);
    else if (!isBlank(line)) block.rows.push(line);
  }
  return block.settings.length + block.rows.length > 0 ? [...blocks, block] : blocks;
}

function endsIn({ rows }: Section): string {
  return [LETTERS.start, LETTERS.exit].filter((end) => rows.some(({ text }) => text.includes(end))).join('');
}

function join(section: Section, { settings, rows }: Section): void {
  const [firstRow] = rows;
  if (firstRow) section.rowAfterGap ??= firstRow;
  for (const setting of settings) section.settings.push(setting);
  for (const row of rows) section.rows.push(row);
}
