// The original game's highscores.json: { "<mode>": [{ "score", "name", "grid" }] }.
import type { ForeignScore, SourceFile } from '../../../cartridge/cartridge.ts';
import { expectInteger, expectList, isRecord, refuse } from '../../../engine/expect.ts';
import type { Range } from '../../../engine/game.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { FileFault } from '../../../formats/fault.ts';
import { type JsonPath, readJson } from '../../../formats/json.ts';
import { pictureOf } from '../picture.ts';
import { type Grid, MAX_SIDE, MAX_TYPES, type Tile } from '../rules/grid.ts';
import { MODE_IDS, type ModeId } from '../rules/modes.ts';
import { modeCalled } from './draft.ts';
import { isScoreFile, likeness } from './likeness.ts';

/** The original keeps ten a mode. */
const ENTRIES: Range = { min: 0, max: 1000 };
const SCORES: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };
const SIDE: Range = { min: 1, max: MAX_SIDE };
const TYPES: Range = { min: 1, max: MAX_TYPES };
const VALUES: Range = { min: 1, max: Number.MAX_SAFE_INTEGER };

/** Checks one value, and puts any refusal at that value's place in the file. */
type At = <Value>(path: JsonPath, check: () => Value) => Value;

export function readScores(file: SourceFile): ForeignScore[] {
  if (likeness(file) > 0 && !isScoreFile(file)) {
    throw new FileFault(file.name, 'this is not a file of high scores, such as highscores.json');
  }
  const document = readJson(file);
  const at: At = (path, check) => {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A key that is missing has no place, but the entry that lacks it has.
      const place = document.placeOf(...path) ?? document.placeOf(...path.slice(0, -1));
      throw new FileFault(file.name, error.message, place);
    }
  };

  const lists = at([], () => objectOf('high scores', document.value, 'an object with a list for each mode'));
  return Object.entries(lists).flatMap(([key, list]) => {
    const mode = at([key], () => modeCalled(key) ?? refuse('mode', `one of ${MODE_IDS.join(', ')}`, key));
    return at([key], () => expectList(mode, list, ENTRIES)).map((entry, index) => {
      const atEntry: At = (path, check) => at([key, index, ...path], check);
      return entryOf(mode, `${mode}, entry ${index + 1}`, entry, atEntry);
    });
  });
}

function objectOf(subject: string, value: unknown, expected: string): Record<string, unknown> {
  return isRecord(value) ? value : refuse(subject, expected, value);
}

function entryOf(mode: ModeId, subject: string, entry: unknown, at: At): ForeignScore {
  const { score, name, grid } = at([], () => objectOf(subject, entry, 'an object with score, name and grid'));
  return {
    mode,
    score: at(['score'], () => expectInteger(`${subject}, score`, score, SCORES)),
    name: at(['name'], () => nameOf(`${subject}, name`, name)),
    picture: pictureOf(
      at(['grid'], () => gridOf(`${subject}, grid`, grid)),
      mode,
    ),
  };
}

/** A null is a player who gave no name. */
function nameOf(subject: string, name: unknown): string {
  if (name === null) return '';
  return typeof name === 'string' ? name : refuse(subject, 'text', name);
}

/** Only a picture is made of it, and real files hold boards that their mode could never reach. */
function gridOf(subject: string, grid: unknown): Grid {
  const rows = expectList(subject, grid, SIDE);
  const { length } = expectList(`${subject}, row 1`, rows[0], SIDE);
  return rows.map((cells, row) =>
    expectList(`${subject}, row ${row + 1}`, cells, { min: length, max: length }).map((cell, column) =>
      tileOf(`${subject}, row ${row + 1}, column ${column + 1}`, cell),
    ),
  );
}

function tileOf(subject: string, cell: unknown): Tile {
  if (!Array.isArray(cell) || cell.length !== 2) refuse(subject, '[type, value]', cell);
  const [type, value]: readonly unknown[] = cell;
  return [
    type === 'max' ? type : expectInteger(`${subject}, type`, type, TYPES),
    expectInteger(`${subject}, value`, value, VALUES),
  ];
}
