// Chance that depends only on a place, so that any piece of ground can be painted alone and still fit.
import { lerp, smoothStep } from '../engine/geometry.ts';

/** From 0 up to 1. Fractions of `x` and `y` are dropped. */
export function chance(x: number, y: number, salt = 0): number {
  const seed = Math.imul(x, 374_761_393) + Math.imul(y, 668_265_263) + Math.imul(salt + 1, 1_440_662_683);
  const stirred = Math.imul(seed ^ (seed >>> 13), 1_274_126_177);
  return ((stirred ^ (stirred >>> 16)) >>> 8) / 0x100_0000;
}

/** A power of two. The noise repeats after so many hills. */
const LATTICE = 64;
const HEIGHTS = new Float32Array(LATTICE * LATTICE).map((_, index) => chance(index, 0));

function heightAt(column: number, row: number): number {
  return HEIGHTS[(row & (LATTICE - 1)) * LATTICE + (column & (LATTICE - 1))] ?? 0;
}

/** Rolling hills, one unit apart, from 0 to 1. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x) | 0;
  const row = Math.floor(y) | 0;
  const across = smoothStep(x - column);
  return lerp(
    lerp(heightAt(column, row), heightAt(column + 1, row), across),
    lerp(heightAt(column, row + 1), heightAt(column + 1, row + 1), across),
    smoothStep(y - row),
  );
}

/** What makes an edge look grown, for a place in pixels: from -0.5 to 0.5. */
export function rough(x: number, y: number): number {
  return noise(x / 15, y / 11) * 0.7 + noise(x / 5, y / 4) * 0.3 - 0.5;
}

/** The item that a chance from 0 up to 1 falls on. */
export function pickBy<Item>(items: readonly [Item, ...Item[]], share: number): Item {
  return items[Math.floor(share * items.length)] ?? items[0];
}
