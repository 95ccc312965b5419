// What the planets' layouts have in common. Sizes are in tiles.
import type { Point, Size } from '../../../../engine/geometry.ts';
import { headingAt } from '../../../../engine/heading.ts';
import { createSwell, type Draft, paintBox, type Span, scatter, somewhereIn } from './draft.ts';
import { GROUND, ROCK } from './terrain.ts';

const CLIFF = { depth: 2, swell: 1.6, cornerCut: 8 };
/** Two tiles apart, so that a boss fits between. */
export const BOULDER = { tile: ROCK, over: GROUND, gap: 2 };
/** Ovals are wider than tall, like the screen. */
const FLATNESS = 0.75;

export function middleOf({ columns, rows }: Draft): Point {
  return { x: columns / 2, y: rows / 2 };
}

export function oval(width: number): Size {
  return { width, height: width * FLATNESS };
}

/** Evenly spaced round the middle, in order. A reach of 1 is the map's edge. */
export function sitesRound(draft: Draft, { sites, reach }: { sites: number; reach: Span }): Point[] {
  const middle = middleOf(draft);
  const first = somewhereIn(draft, [0, 1]);
  return Array.from({ length: sites }, (_, site) => {
    const heading = headingAt(first + site / sites);
    const share = somewhereIn(draft, reach);
    return { x: middle.x * (1 + heading.x * share), y: middle.y * (1 + heading.y * share) };
  });
}

/** Hollows the map out, leaving an uneven cliff all round. */
export function layFloor(draft: Draft): void {
  const { columns, rows } = draft;
  const swell = createSwell(draft);
  paintBox(draft, { x: 0, y: 0, width: columns, height: rows }, { tile: GROUND }, (place) => {
    const across = Math.min(place.x, columns - place.x);
    const down = Math.min(place.y, rows - place.y);
    return (
      Math.min(across, down) > CLIFF.depth + CLIFF.swell * swell(place) && across + down > CLIFF.cornerCut
    );
  });
}

export function strewBoulders(draft: Draft, tries: number): void {
  scatter(draft, middleOf(draft), draft.columns / 2, { ...BOULDER, tries });
}
