import fc from 'fast-check';

/** One key a line, so that the first key is on line 2. */
export function fileOf(fields, name = 'game.json') {
  const lines = Object.entries(fields).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return { name, text: `{\n${lines.join(',\n')}\n}` };
}

/** A digit is a tile of that type and the value 1. */
export function gridOf(...rows) {
  return rows.map((row) => [...row].map((type) => [Number(type), 1]));
}

const between = (min, max) => fc.integer({ min, max });
const tile = fc.tuple(between(1, 3), between(1, 49));

/** Sound Objective games, with every key given. */
export const puzzles = fc.tuple(between(2, 16), between(2, 16)).chain(([rows, columns]) =>
  fc.record({
    mode: fc.constant('objective'),
    size: fc.constant([rows, columns]),
    min_group: between(2, 4),
    types: between(3, 13),
    starting_grid: fc.array(fc.array(tile, { minLength: columns, maxLength: columns }), {
      minLength: rows,
      maxLength: rows,
    }),
    starting_score: between(0, 999),
    objectives: fc.array(tile, { minLength: 1, maxLength: 5 }),
    limit: between(1, 200),
  }),
);
