function isPlainData(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/**
 * Whether two descriptions would be shown alike. Handlers are made anew for each, and are not shown.
 * Whatever is neither a list nor plain data, such as a stage, must be the very same.
 */
export function looksAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one === 'function') return typeof other === 'function';
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => looksAlike(item, other[index]));
  if (!isPlainData(one) || !isPlainData(other)) return false;
  for (const key in one) if (!looksAlike(one[key], other[key])) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}
