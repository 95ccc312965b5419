// A map in the making, and the brushes that paint it. Places and lengths here are in tiles.
import type { Box, Point, Size } from '../../../../engine/geometry.ts';
import { distanceBetween, headingAt, sine } from '../../../../engine/heading.ts';
import { type Random, randomBetween } from '../../../../engine/random.ts';
import { type Terrain, tileIn } from './terrain.ts';

export interface Draft extends Terrain {
  readonly tiles: number[];
  readonly random: Random;
}

/** Which tile to lay, and the only kind that it may cover, if there is one. */
interface Paint {
  readonly tile: number;
  readonly over?: number;
}

/** The least and the most. */
export type Span = readonly [number, number];

/** How far a blob's shore strays, as a share of its radius. */
const WOBBLE = 0.3;
/** About how many tiles lie between a shore's bays. */
const BAY_SPACING = 9;
/** The most that a stroke turns in one tile. */
const MOST_TURNS = 0.045;

export function somewhereIn(draft: Draft, [least, most]: Span): number {
  return randomBetween(draft.random, least, most);
}

/** The outermost ring is never painted: it stays rock. */
function dab(draft: Draft, column: number, row: number, { tile, over }: Paint): void {
  if (column < 1 || row < 1 || column > draft.columns - 2 || row > draft.rows - 2) return;
  if (over === undefined || tileIn(draft, column, row) === over)
    draft.tiles[row * draft.columns + column] = tile;
}

export function paintBox(
  draft: Draft,
  box: Box,
  paint: Paint,
  isInside: (middle: Point) => boolean = () => true,
): void {
  for (let row = Math.floor(box.y); row < box.y + box.height; row++) {
    for (let column = Math.floor(box.x); column < box.x + box.width; column++) {
      if (isInside({ x: column + 0.5, y: row + 0.5 })) dab(draft, column, row, paint);
    }
  }
}

function boxRound({ x, y }: Point, across: number, down: number): Box {
  return { x: x - across, y: y - down, width: across * 2, height: down * 2 };
}

export function paintDisc(draft: Draft, centre: Point, radius: number, paint: Paint): void {
  paintBox(
    draft,
    boxRound(centre, radius, radius),
    paint,
    (place) => distanceBetween(centre, place) <= radius,
  );
}

/** Smooth, from -1 to 1, and different for each call. */
export function createSwell(draft: Draft): (place: Point) => number {
  const across = somewhereIn(draft, [0, 1]);
  const down = somewhereIn(draft, [0, 1]);
  return ({ x, y }) =>
    (sine(across + (x + y / 3) / BAY_SPACING) + sine(down + (y - x / 4) / BAY_SPACING)) / 2;
}

/** An oval with an uneven shore. */
export function paintBlob(draft: Draft, centre: Point, { width, height }: Size, paint: Paint): void {
  const swell = createSwell(draft);
  paintBox(draft, boxRound(centre, width, height), paint, (place) => {
    const x = ((place.x - centre.x) * 2) / width;
    const y = ((place.y - centre.y) * 2) / height;
    return Math.sqrt(x * x + y * y) <= 1 + WOBBLE * swell(place);
  });
}

/** Places a tile apart, along a line that sets out at an angle and winds. */
export function windingLine(draft: Draft, from: Point, turns: number, length: number): Point[] {
  const line: Point[] = [];
  let place = from;
  let angle = turns;
  while (line.length < length) {
    line.push(place);
    angle += somewhereIn(draft, [-MOST_TURNS, MOST_TURNS]);
    const heading = headingAt(angle);
    place = { x: place.x + heading.x, y: place.y + heading.y };
  }
  return line;
}

export function paintLine(draft: Draft, line: readonly Point[], radius: number, paint: Paint): void {
  for (const place of line) paintDisc(draft, place, radius, paint);
}

/** Single tiles, each with room all round it: nothing within `gap` tiles but what it may cover. */
interface Scatter extends Required<Paint> {
  readonly tries: number;
  readonly gap: number;
}

export function scatter(draft: Draft, centre: Point, radius: number, what: Scatter): void {
  for (let tried = 0; tried < what.tries; tried++) {
    const column = Math.floor(centre.x + somewhereIn(draft, [-radius, radius]));
    const row = Math.floor(centre.y + somewhereIn(draft, [-radius, radius]));
    if (hasRoom(draft, { x: column, y: row }, what.gap, what.over)) dab(draft, column, row, what);
  }
}

/** Whether a tile and all within `gap` of it, but for the far corners, are of one kind. */
export function hasRoom(draft: Draft, place: Point, gap: number, tile: number): boolean {
  for (let down = -gap; down <= gap; down++) {
    for (let across = -gap; across <= gap; across++) {
      if (gap > 1 && Math.abs(across * down) === gap * gap) continue;
      if (tileIn(draft, Math.floor(place.x) + across, Math.floor(place.y) + down) !== tile) return false;
    }
  }
  return true;
}
