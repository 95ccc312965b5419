// The `name:`, `look:` and `dark:` lines above a floor.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { FileFault, quote, remark } from '../../../formats/fault.ts';
import { tidyName } from '../../../formats/names.ts';
import { nearest } from '../../../formats/nearest.ts';
import { listed } from '../../../formats/words.ts';
import { LOOK_IDS, type Plan } from '../rules/plans/plan.ts';
import { MAX_NAME_LENGTH } from '../rules/plans/validate.ts';
import { nameOfFile } from './floor.ts';
import type { Line } from './lines.ts';
import { SETTING } from './sections.ts';

const KEYS = ['name', 'look', 'dark'] as const;
const YES = ['yes', 'true', 'on', '1'];
const NO = ['no', 'false', 'off', '0'];

export interface Settings {
  readonly values: Omit<Plan, 'rows'>;
  readonly warnings: readonly string[];
}

export function readSettings(file: SourceFile, lines: readonly Line[]): Settings {
  let values: Settings['values'] = { name: nameOfFile(file), look: 'halls', isDark: false };
  const warnings: string[] = [];
  const given = new Set<string>();
  for (const line of lines) {
    const [, writtenKey = '', rest = ''] = SETTING.exec(line.text) ?? [];
    const key = oneOf(file, line, writtenKey.trim(), KEYS);
    if (given.has(key)) {
      throw new FileFault(file.name, `a second "${key}" for one floor`, { line: line.number });
    }
    given.add(key);

    const value = rest.trim().replace(/^(["'])(.*)\1$/, '$2');
    if (key === 'look') values = { ...values, look: oneOf(file, line, value, LOOK_IDS) };
    if (key === 'dark') values = { ...values, isDark: isYes(file, line, value) };
    if (key === 'name') values = { ...values, name: tidyName(value, MAX_NAME_LENGTH) || values.name };
    if (key === 'name' && value.length > MAX_NAME_LENGTH) {
      warnings.push(
        remark(file.name, `the name is cut to ${MAX_NAME_LENGTH} characters`, { line: line.number }),
      );
    }
  }
  return { values, warnings };
}

function isYes(file: SourceFile, line: Line, word: string): boolean {
  if (YES.includes(word.toLowerCase())) return true;
  if (NO.includes(word.toLowerCase())) return false;
  throw wrongWord(file, line, word, ['yes', 'no']);
}

function oneOf<Word extends string>(
  file: SourceFile,
  line: Line,
  word: string,
  known: readonly Word[],
): Word {
  const found = known.find((candidate) => candidate === word.toLowerCase());
  if (found === undefined) throw wrongWord(file, line, word, known);
  return found;
}

function wrongWord(file: SourceFile, line: Line, word: string, known: readonly string[]): FileFault {
  const meant = nearest(word, known);
  const choices = listed(known, 'or');
  const problem = `expected ${choices}, found ${quote(word)}${meant ? `; did you mean "${meant}"?` : ''}`;
  return new FileFault(file.name, problem, { line: line.number, column: line.text.lastIndexOf(word) + 1 });
}
