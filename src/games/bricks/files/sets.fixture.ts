import fc from 'fast-check';
import { SET_BONUS_CHARACTERS, SET_BRICK_CHARACTERS, SET_COLUMNS, SET_ROWS } from '../rules/set.ts';

function gridLines(rows) {
  return Array.from({ length: SET_ROWS }, (_, row) => (rows[row] ?? '').padEnd(SET_COLUMNS, '.'));
}

export function levelLines({ name = 'Wall', author = 'Ada', layout = ['dd'], bonuses = [] } = {}) {
  return ['Level:', author, name, 'Bricks:', ...gridLines(layout), 'Bonus:', ...gridLines(bonuses)];
}

/** Its first level begins on line 2, and that level's bricks on line 6. */
export function setText(...levels) {
  return `${['Version: 1.00', ...levels.flatMap(levelLines)].join('\n')}\n`;
}

/** The last row is not empty, as after reading. */
function gridsOf(characters, lastRow) {
  const row = fc.string({ unit: fc.constantFrom('.', ...characters), minLength: 14, maxLength: 14 });
  return fc.array(row, { maxLength: SET_ROWS - 1, size: 'max' }).map((rows) => [...rows, lastRow]);
}

const names = fc.constantFrom(
  '',
  'Pelé',
  'Level:',
  'Bonus:',
  'Version: 2.00',
  '<b>&amp;',
  '{',
  'o---o',
  'look: gym',
);

export const setLevels = fc.array(
  fc.record({
    name: names,
    author: names,
    layout: gridsOf(SET_BRICK_CHARACTERS, '.............d'),
    bonuses: gridsOf(SET_BONUS_CHARACTERS, '+.............'),
  }),
  { minLength: 1, maxLength: 3 },
);
