// What the editor does with a blueprint, for the tests of each game's own.
import fc from 'fast-check';

export function fileOf(blueprint, sheets) {
  return { name: `draft${blueprint.extension}`, text: blueprint.write(sheets).text };
}

/** The check's refusal, and the spot that it points at. Nothing for a draft that passes. */
export function faultIn(blueprint, files, sheets) {
  try {
    files.read([fileOf(blueprint, sheets)]);
    return undefined;
  } catch ({ message }) {
    const [, line, column] = /: line (\d+)(?:, column (\d+))?/.exec(message) ?? [];
    return { message, spot: blueprint.write(sheets).spotAt(Number(line), column && Number(column)) };
  }
}

export function painted(sheet, x, y, cell) {
  const [cells, ...others] = sheet.layers;
  return { ...sheet, layers: [cells.with(y, cells[y].with(x, cell)), ...others] };
}

/** Any grid that the brushes of a layer can paint. */
export function paintings(layer, values, columns, rows) {
  const strokes = layer.brushes(values).map(({ id, amount }) => {
    return amount ? fc.integer(amount).map((number) => `${id}:${number}`) : fc.constant(id);
  });
  const row = fc.array(fc.oneof(fc.constant(layer.blank), ...strokes), {
    minLength: columns,
    maxLength: columns,
  });
  return fc.array(row, { minLength: rows, maxLength: rows });
}

export function sizes(columns, rows) {
  return fc.tuple(fc.integer({ min: 1, max: columns }), fc.integer({ min: 1, max: rows }));
}
