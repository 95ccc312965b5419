import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { isRecord } from '../../../engine/expect.ts';
import { Refusal, reasonOf } from '../../../engine/refusal.ts';
import { FileFault, quote, remark } from '../../../formats/fault.ts';
import { type JsonDocument, readJson } from '../../../formats/json.ts';
import { unknownKeyWarnings } from '../../../formats/keys.ts';
import { nearest } from '../../../formats/nearest.ts';
import { CONTENT_KEYS, type Content, validate } from '../rules/content.ts';
import { MAX_TILE_VALUE } from '../rules/grid.ts';
import { MODES } from '../rules/modes.ts';
import { type Draft, draftOf, GAME_KEYS, type Oddity } from './draft.ts';

/** How the rules begin a refusal: the key, then any place within it, as in "starting_grid, row 2:". */
const SUBJECT = /^(\w+)([^:]*):/;
/** What a person is told to add, where Objective mode lacks it. */
const EXAMPLES: Readonly<Record<string, string>> = { objectives: '[[1, 10], [2, 15]]', limit: '40' };

export interface GameFile {
  readonly name: string;
  readonly content: Content;
  readonly warnings: readonly string[];
}

export function readGameFile(file: SourceFile): GameFile {
  const { name } = file;
  const document = readJson(file);
  const written = document.value;
  if (!isRecord(written)) {
    throw new FileFault(name, 'expected an object such as { "mode": "regular" }', document.placeOf());
  }
  const keys = Object.keys(written);
  const strangers = keys.filter((key) => !GAME_KEYS.includes(key));
  // Every key is optional, so without this check any program's JSON would play as a Regular game.
  if (keys[0] !== undefined && strangers.length === keys.length) {
    const problem = `expected a Lolo game, with keys such as mode and size, found ${quote(keys[0])}`;
    throw new FileFault(name, problem, document.placeOf(keys[0]));
  }

  let draft: Draft | undefined;
  let content: Content;
  try {
    draft = draftOf(written);
    refuseGaps(draft);
    content = validate(draft.fields);
  } catch (error) {
    throw blame(name, document, reasonOf(error), draft, strangers);
  }

  const oddities = [...draft.oddities, ...overruled(draft, content), ...outOfReach(content)].map(
    ({ key, text }) => {
      const place = document.placeOf(key);
      return remark(name, text, place && { line: place.line });
    },
  );
  const unknown = unknownKeyWarnings(name, document, strangers, CONTENT_KEYS);
  return { name, content, warnings: [...document.warnings, ...oddities, ...unknown] };
}

/** A place that is left empty is written as null. */
function refuseGaps({ fields: { starting_grid: grid } }: Draft): void {
  if (!Array.isArray(grid)) return;
  for (const [row, tiles] of grid.entries()) {
    const column = Array.isArray(tiles) ? tiles.indexOf(null) : -1;
    if (column < 0) continue;
    const advice = 'expected a tile: fill every place, or none to have the board dealt';
    throw new Refusal(`starting_grid, row ${row + 1}, column ${column + 1}: ${advice}`);
  }
}

/** Puts a refusal at its place in the file, under the key that was written there. */
function blame(
  fileName: string,
  document: JsonDocument,
  reason: string,
  draft: Draft | undefined,
  strangers: readonly string[],
): FileFault {
  const [, key = '', within = ''] = SUBJECT.exec(reason) ?? [];
  const origin = draft?.origins[key] ?? [key];
  const indices = (within.match(/\d+/g) ?? []).map((ordinal) => Number(ordinal) - 1);
  const place = document.placeOf(...origin, ...indices);
  if (place) return new FileFault(fileName, `${origin[0]}${reason.slice(key.length)}`, place);

  const slip = strangers.find((stranger) => nearest(stranger, CONTENT_KEYS) === key);
  if (slip !== undefined) {
    return new FileFault(
      fileName,
      `unknown key ${quote(slip)}; did you mean ${key}?`,
      document.placeOf(slip),
    );
  }
  const example = EXAMPLES[key];
  if (example === undefined) return new FileFault(fileName, reason);
  return new FileFault(fileName, `Objective mode needs the key ${key}, as in "${key}": ${example}`);
}

/** What the file asks for and the rules decide otherwise. */
function overruled({ fields }: Draft, { mode, size, types }: Content): Oddity[] {
  const oddities: Oddity[] = [];
  if (fields.size !== undefined && String(fields.size) !== String(size)) {
    oddities.push({ key: 'size', text: `size is ignored: the grid is ${size.join('x')}` });
  }
  if (fields.types !== undefined && fields.types !== types) {
    oddities.push({ key: 'types', text: `types is ignored in ${MODES[mode].name} mode` });
  }
  return oddities;
}

/** A join that reaches the max tile's value makes a max tile, and so is of the objective's type no longer. */
function outOfReach({ objectives = [] }: Content): Oddity[] {
  return objectives
    .filter(([type, value]) => type !== 'max' && value >= MAX_TILE_VALUE)
    .map(([type, value]) => ({
      key: 'objectives',
      text: `objective [${type}, ${value}] can never be cleared: ${MAX_TILE_VALUE} or more makes a max tile`,
    }));
}
