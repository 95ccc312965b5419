import { type Grid, isOpenCell } from '../../../../engine/grid.ts';
import { pastMiddle, tileBeside } from '../layout.ts';
import { isFairGame } from '../lectures.ts';
import { PROFESSORS } from '../professor-kinds.ts';
import type { Professor, Student } from '../state.ts';
import { SIGHT_HALF_WIDTH, TILE } from '../tuning.ts';
import { HEADINGS, WAYS, type Way } from '../ways.ts';

/** Views longer than this are all as good, so that a hall of any size is quickly judged. */
const FAR_TILES = 16;

/** The open tiles in a line from a tile, the nearest first. */
export function tilesAhead(grid: Grid, from: number, way: Way, most: number): number[] {
  const tiles: number[] = [];
  let tile = tileBeside(grid, from, way);
  while (tiles.length < most && isOpenCell(grid, tile)) {
    tiles.push(tile);
    tile = tileBeside(grid, tile, way);
  }
  return tiles;
}

/** The way to face at first. */
export function longestView(grid: Grid, tile: number): Way {
  const lengthOf = (way: Way): number => tilesAhead(grid, tile, way, FAR_TILES).length;
  return WAYS.reduce((best, way) => (lengthOf(way) > lengthOf(best) ? way : best));
}

export function aimSight(professor: Professor, grid: Grid): void {
  const { facing, sight } = professor;
  const { sightLength } = PROFESSORS[professor.kind];
  const { columns, rows, open } = grid;
  const heading = HEADINGS[facing];

  let length = TILE / 2 - pastMiddle(professor, facing);
  let column = Math.floor(professor.x / TILE);
  let row = Math.floor(professor.y / TILE);
  for (; length < sightLength; length += TILE) {
    column += heading.x;
    row += heading.y;
    if (column < 0 || row < 0 || column >= columns || row >= rows || open[row * columns + column] === 0)
      break;
  }
  sight.heading = heading;
  sight.length = Math.min(length, sightLength);
}

/** Right at a professor's side is a blind spot: the place to wait for a guard to turn. */
export function sees({ x, y, sight }: Professor, student: Student): boolean {
  const across = student.x - x;
  const down = student.y - y;
  const ahead = across * sight.heading.x + down * sight.heading.y;
  const aside = Math.abs(across * sight.heading.y - down * sight.heading.x);
  return ahead > TILE / 2 && ahead <= sight.length && aside <= SIGHT_HALF_WIDTH && isFairGame(student);
}
