// A set of levels made for LBreakout, in its own characters.
import { expectList, expectRecord, expectText, refuse } from '../../../engine/expect.ts';
import { CLEAR_ROWS, WALL_THICKNESS } from './board.ts';
import { SET_KINDS } from './brick-kinds.ts';
import type { Config } from './config.ts';
import { EMPTY_CELL, hasBreakable, type Layout } from './layout.ts';
import { POWER_UPS, SET_POWERS } from './power-ups.ts';

/** Its rows are `SET_COLUMNS` long. Empty ones at the bottom may be left out, of either grid. */
export interface SetLevel {
  readonly name: string;
  readonly author: string;
  readonly layout: Layout;
  readonly bonuses: Layout;
}

export interface LevelSet {
  readonly name: string;
  /** One at least has something to break. Play passes over the others. */
  readonly levels: readonly SetLevel[];
}

export const SET_COLUMNS = 14;
export const SET_ROWS = 18;
/** The grid begins right under the top wall. */
export const SET_TOP_ROW = WALL_THICKNESS;
export const MAX_SET_LEVELS = 3000;
/** Of a set, a level or an author, in UTF-16 units. */
export const MAX_SET_NAME_LENGTH = 60;

/** Of the usual speed: 12 rows a second, as in LBreakout on Easy. Its levels leave little air to see a rebound in. */
export const SET_SPEED = 0.7;

export const SET_BRICK_CHARACTERS = SET_KINDS.join('');
export const SET_BONUS_CHARACTERS = SET_POWERS.map((id) => POWER_UPS[id].character).join('');

/** Control characters, half characters, and those that turn text round. */
const NOT_PLAIN = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

interface Alphabet {
  readonly row: RegExp;
  readonly expected: string;
}

function alphabetOf(characters: string): Alphabet {
  const all = EMPTY_CELL + characters;
  const escaped = all.replace(/\W/g, '\\$&');
  return { row: new RegExp(`^[${escaped}]{${SET_COLUMNS}}$`), expected: `${SET_COLUMNS} of ${all}` };
}

const BRICK_ALPHABET = alphabetOf(SET_BRICK_CHARACTERS);
const BONUS_ALPHABET = alphabetOf(SET_BONUS_CHARACTERS);

/** The grid must reach all three walls, or a ball would pass round what its author sealed. */
export function boardOfSet(config: Config): Config {
  const width = SET_COLUMNS * config.brick_length + 2 * WALL_THICKNESS;
  return { ...config, width, height: SET_TOP_ROW + SET_ROWS + CLEAR_ROWS + config.paddle_bottom_padding };
}

export function checkName(name: string, value: unknown): string {
  const text = expectText(name, value, MAX_SET_NAME_LENGTH);
  return NOT_PLAIN.test(text) ? refuse(name, 'plain text', text) : text;
}

function checkGrid(name: string, value: unknown, alphabet: Alphabet): Layout {
  return expectList(name, value, { min: 0, max: SET_ROWS }).map((row, index) =>
    typeof row === 'string' && alphabet.row.test(row)
      ? row
      : refuse(`${name}, row ${index + 1}`, alphabet.expected, row),
  );
}

function checkLevel(value: unknown, index: number): SetLevel {
  const place = `level ${index + 1}`;
  const { name, author, layout, bonuses } = expectRecord(place, value, [
    'name',
    'author',
    'layout',
    'bonuses',
  ]);
  return {
    name: checkName(`${place}, name`, name),
    author: checkName(`${place}, author`, author),
    layout: checkGrid(`${place}, bricks`, layout, BRICK_ALPHABET),
    bonuses: checkGrid(`${place}, bonuses`, bonuses, BONUS_ALPHABET),
  };
}

export function checkSet(value: unknown): LevelSet {
  const given = expectRecord('set', value, ['name', 'levels']);
  const name = checkName('set, name', given.name);
  const levels = expectList('set, levels', given.levels, { min: 1, max: MAX_SET_LEVELS }).map(checkLevel);
  if (!levels.some(({ layout }) => hasBreakable(layout))) refuse('set', 'a brick that can be broken', name);
  return { name, levels };
}
