// A file of LBreakout's levels, one after another.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { FileFault, quote, remark } from '../../../formats/fault.ts';
import { counted } from '../../../formats/words.ts';
import { EMPTY_CELL } from '../rules/layout.ts';
import { MAX_SET_LEVELS, SET_COLUMNS, type SetLevel } from '../rules/set.ts';
import { BRICKS_OFFSET, LINES_A_LEVEL, readLevel } from './set-level.ts';
import { isHeading, LEVEL_HEADING } from './set-rows.ts';

/** A version stands between levels where two sets were joined end to end. */
const BETWEEN_LEVELS = /^\s*(version:.*)?$/i;
/** A heading; or a version with nothing after it but perhaps the start of one. */
const SET_MARK = /^[ \t]*(level|bricks|bonus):[ \t]*$|^version: *\d+\.\d\d\s*(?:l[evl]*)?$(?!\s*\S)/im;
/** How much of a file's start is looked at to tell whether it is a set. */
const SAMPLE_LENGTH = 1024;

export interface SetFile {
  readonly name: string;
  readonly levels: readonly SetLevel[];
  /** Where each level begins. */
  readonly firstLines: readonly number[];
  readonly warnings: readonly string[];
}

/** Even one that is broken, or cut off in its first lines. */
export function isSet({ text }: SourceFile): boolean {
  return SET_MARK.test(text.slice(0, SAMPLE_LENGTH));
}

export function readSet({ name, text }: SourceFile): SetFile {
  const lines = text.replace(/\n$/, '').split('\n');
  const written = text.trimEnd().split('\n').length;
  const levels: SetLevel[] = [];
  const firstLines: number[] = [];
  const ending = (...warnings: string[]): SetFile => ({ name, levels, firstLines, warnings });

  for (let index = nextLevel(lines, 0); index < written; index = nextLevel(lines, index + LINES_A_LEVEL)) {
    const line = index + 1;
    const own = lines.slice(index, index + LINES_A_LEVEL);
    const [heading = ''] = own;
    const isCut = index + LINES_A_LEVEL >= written && isCutOff(own);
    if (!isHeading(heading, LEVEL_HEADING) && !(line === written && LEVEL_HEADING.startsWith(heading))) {
      if (levels.length > 0 && !isSet({ name, text: lines.slice(index).join('\n') })) {
        return ending(remark(name, 'text after the last level is skipped', { line }));
      }
      throw new FileFault(name, `expected ${quote(LEVEL_HEADING)}, found ${quote(heading)}`, {
        line,
        column: 1,
      });
    }
    if (isCut) {
      // A level that has lost a line in its middle is as short, and deserves to be told where.
      readLevel(name, lines.slice(index, written - 1), line);
      return ending(cutWarning(name, levels.length, written));
    }
    if (levels.length === MAX_SET_LEVELS) {
      throw new FileFault(name, `too large: a set may have at most ${MAX_SET_LEVELS} levels`, { line });
    }
    levels.push(readLevel(name, own, line));
    firstLines.push(line);
  }
  return levels.length > 0 ? ending() : ending(cutWarning(name, 0, written));
}

function nextLevel(lines: readonly string[], from: number): number {
  let index = from;
  while (index < lines.length && BETWEEN_LEVELS.test(lines[index] ?? '')) index++;
  return index;
}

/** A short last row is whole only in a level whose empty cells are spaces, which may have been stripped. */
function isCutOff(lines: readonly string[]): boolean {
  const last = lines[LINES_A_LEVEL - 1];
  if (last === undefined) return true;
  return last.length < SET_COLUMNS && lines.slice(BRICKS_OFFSET).some((text) => text.includes(EMPTY_CELL));
}

/** Throws where nothing is left to play. */
function cutWarning(fileName: string, wholeLevels: number, line: number): string {
  if (wholeLevels === 0) {
    throw new FileFault(fileName, 'the set is cut off here, before its first level is whole', { line });
  }
  const kept = `${counted(wholeLevels, 'whole level is', 'whole levels are')} kept`;
  return remark(fileName, `the set is cut off here, in level ${wholeLevels + 1}; ${kept}`, { line });
}
