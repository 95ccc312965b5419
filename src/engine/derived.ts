/**
 * Works something out once for each object, and keeps it for as long as the object lives. What is kept is no
 * part of a game's state, so a state read back from JSON must give the same again.
 */
export function derived<Source extends object, Value>(
  derive: (source: Source) => Value,
): (source: Source) => Value {
  const values = new WeakMap<Source, Value>();
  return (source) => {
    const known = values.get(source);
    if (known !== undefined) return known;
    const value = derive(source);
    values.set(source, value);
    return value;
  };
}
