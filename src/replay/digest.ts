const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
const GOLDEN_RATIO = 0x9e3779b1;

function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}

/**
 * Sixteen hex digits for any JSON data. It tells accidents apart, not forgeries, and needs no
 * `crypto.subtle`, which pages on plain HTTP lack. Replays store it, so it must never change.
 */
export function digest(data: unknown): string {
  const text = JSON.stringify(data);
  let low = FNV_OFFSET;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), FNV_PRIME);
    high = Math.imul(high ^ low, GOLDEN_RATIO);
    high ^= high >>> 15;
  }
  return hex(high) + hex(low);
}
