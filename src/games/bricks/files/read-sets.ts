// Puts LBreakout sets together into one course.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { FileFault, NothingToPlay, remark } from '../../../formats/fault.ts';
import { baseName, tidyName } from '../../../formats/names.ts';
import { counted } from '../../../formats/words.ts';
import { BRICKS, SET_KINDS } from '../rules/brick-kinds.ts';
import { EMPTY_CELL, hasBreakable } from '../rules/layout.ts';
import { MAX_SET_LEVELS, MAX_SET_NAME_LENGTH, type SetLevel } from '../rules/set.ts';
import type { Part } from './part.ts';
import { readSet, type SetFile } from './set.ts';

const WALLS = SET_KINDS.filter((kind) => !BRICKS[kind].isBreakable);
/** A set may have most of a million cells, which a pattern counts far faster than a list would. */
const NOT_BREAKABLE = new RegExp(`[${EMPTY_CELL}${WALLS.join('')}]`, 'g');

/** Several sets are played one after another. There is one file at least. */
export function readSets(files: readonly SourceFile[]): Part {
  const sets: SetFile[] = [];
  const levels: SetLevel[] = [];
  for (const file of files) {
    const set = readSet(file);
    sets.push(set);
    levels.push(...set.levels);
    if (levels.length > MAX_SET_LEVELS) {
      throw new FileFault(
        file.name,
        `too many levels: sets that are played together may have ${MAX_SET_LEVELS}`,
      );
    }
  }
  const what = sets.length > 1 ? `${sets.length} LBreakout sets` : 'LBreakout set';
  const summary = `${what} (${counted(levels.length, 'level')})`;
  const described = levels.map(describe);
  const [first] = sets;
  if (first && !levels.some(({ layout }) => hasBreakable(layout))) {
    const place = { line: first.firstLines[0] ?? 1 };
    const description = {
      summary,
      warnings: sets.flatMap((set) => set.warnings),
      report: { levels: described },
    };
    throw new NothingToPlay(first.name, 'no level has a brick that can be broken', place, description);
  }
  return {
    mode: 'campaign',
    content: { set: { name: nameOf(sets), levels } },
    warnings: sets.flatMap((set) => [...set.warnings, ...emptyLevelWarning(set)]),
    summaries: [summary],
    levels: described,
  };
}

function nameOf(sets: readonly SetFile[]): string {
  const [first = '', second, third] = sets.map(({ name }) => baseName(name).replace(/\.txt$/i, ''));
  const others = third === undefined ? second : `${sets.length - 1} more`;
  return tidyName(others === undefined ? first : `${first} and ${others}`, MAX_SET_NAME_LENGTH) || 'Set';
}

function emptyLevelWarning({ name, levels, firstLines }: SetFile): string[] {
  const [first, ...others] = levels.flatMap(({ layout }, index) => (hasBreakable(layout) ? [] : [index]));
  if (first === undefined) return [];
  const text =
    others.length === 0
      ? `level ${first + 1} has nothing to break, and is passed over`
      : `level ${first + 1} and ${others.length} more have nothing to break, and are passed over`;
  return [remark(name, text, { line: firstLines[first] ?? 1 })];
}

function describe({ name, author, layout }: SetLevel): object {
  const cells = layout.join('');
  return {
    name,
    author,
    bricks: cells.replaceAll(EMPTY_CELL, '').length,
    breakable: cells.replace(NOT_BREAKABLE, '').length,
  };
}
