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
