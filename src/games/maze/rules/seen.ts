// Which tiles the student has seen. A bit each keeps the largest maze's state small.
import type { Point } from '../../../engine/geometry.ts';
import type { Floor } from './state.ts';
import { TILE, TORCH_TILES, VIEW_TILES } from './tuning.ts';

/** A power of two, and few enough that a word is always a small integer. */
const TILES_PER_WORD = 16;

export function nothingSeen(tileCount: number): number[] {
  return new Array<number>(Math.ceil(tileCount / TILES_PER_WORD)).fill(0);
}

export function isSeen({ seen }: Pick<Floor, 'seen'>, tile: number): boolean {
  return ((seen[Math.floor(tile / TILES_PER_WORD)] ?? 0) & (1 << (tile % TILES_PER_WORD))) !== 0;
}

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

/** Both ends are included. It goes a word at a time, as this is done at every tile walked. */
function seeTiles(floor: Floor, first: number, last: number): void {
  for (let index = Math.floor(first / TILES_PER_WORD); index * TILES_PER_WORD <= last; index++) {
    const lowest = Math.max(first - index * TILES_PER_WORD, 0);
    const highest = Math.min(last - index * TILES_PER_WORD, TILES_PER_WORD - 1);
    const word = floor.seen[index] ?? 0;
    const fresh = ((2 << highest) - (1 << lowest)) & ~word;
    floor.seen[index] = word | fresh;
    floor.seenCount += countBits(fresh);
  }
}

/** How far torchlight reaches to either side, so many rows from the student. */
function torchWidth(rowsAway: number): number {
  return Math.floor(Math.sqrt(TORCH_TILES * (TORCH_TILES + 1) - rowsAway * rowsAway));
}

export function lookAround(floor: Floor, { x, y }: Point): void {
  const { columns, rows, plan } = floor;
  const column = Math.floor(x / TILE);
  const middle = Math.floor(y / TILE);
  const down = plan.isDark ? TORCH_TILES : VIEW_TILES.down;
  for (let row = Math.max(middle - down, 0); row <= Math.min(middle + down, rows - 1); row++) {
    const across = plan.isDark ? torchWidth(row - middle) : VIEW_TILES.across;
    const rowStart = row * columns;
    seeTiles(
      floor,
      rowStart + Math.max(column - across, 0),
      rowStart + Math.min(column + across, columns - 1),
    );
  }
}
