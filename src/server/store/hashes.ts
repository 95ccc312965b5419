import { createHash } from 'node:crypto';
import type { Setup } from '../../engine/game.ts';

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A key is long and random, so it needs neither a salt nor a slow hash. */
export function hashKey(key: string): string {
  return sha256(key);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** The same for equal setups, whatever the order of their keys. Content must have passed `validate`. */
export function hashSetup(game: string, { mode, version, seed, options, content }: Setup): string {
  return sha256(JSON.stringify([game, mode, version, seed, options, content], withSortedKeys));
}
