// The keys of a table, with their type.

export function isKindIn<Kind extends string>(
  table: Readonly<Record<Kind, unknown>>,
  name: string,
): name is Kind {
  return Object.hasOwn(table, name);
}

export function kindsIn<Kind extends string>(table: Readonly<Record<Kind, unknown>>): Kind[] {
  return Object.keys(table).filter((name): name is Kind => isKindIn(table, name));
}

/**
 * Reads a table's rows for a list in which like kinds come in runs, as the bullets of a volley do. Comparing
 * with the last kind is several times quicker than looking up a key that varies.
 */
export function lookUpInRuns<Kind extends string, Row>(
  table: Readonly<Record<Kind, Row>>,
  firstKind: NoInfer<Kind>,
): (kind: Kind) => Row {
  let lastKind: Kind = firstKind;
  let row = table[lastKind];
  return (kind) => {
    if (kind !== lastKind) {
      lastKind = kind;
      row = table[kind];
    }
    return row;
  };
}
