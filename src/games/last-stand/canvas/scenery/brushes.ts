// The strokes that every place is painted with.
import { starfield } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, polygon, svg, TAU } from '../../../../draw/canvas/shapes.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import { type Random, randomBetween } from '../../../../engine/random.ts';
import { FIELD } from '../../rules/field.ts';

/** Where strips end. It is just past the field, so that rounding leaves no gap. */
export const FOOT = FIELD.height + 4;

/** Stars are painted larger than the house size, because the field is shown smaller than life. */
const STAR_SCALE = 1.7;

/** The two colours of a silhouette. */
export interface Tone {
  readonly body: Colour;
  readonly rim: Colour;
}

/** Fills the view from top to bottom with a gradient that ends at the horizon. */
export function paintAir(painter: Painter, view: Box, horizon: number, shades: readonly Colour[]): void {
  painter.fill(box(view.x, view.y, view.width, view.height), painter.linear(0, 0, 0, horizon, shades));
}

/** Fills what a tall surface shows below the field. */
export function paintUnderground(painter: Painter, view: Box, colour: Colour): void {
  painter.fill(box(view.x, FIELD.height, view.width, view.height), colour);
}

export function paintStars(painter: Painter, { x, y, width }: Box, lowest: number): void {
  const size = { width: width / STAR_SCALE, height: (lowest - y) / STAR_SCALE };
  painter.at({ x, y, scale: STAR_SCALE }, () => starfield(painter, size, lowest));
}

/** A shape whose top left edges catch the light. */
export function silhouette(painter: Painter, outline: Path2D, { body, rim }: Tone): void {
  painter.at({ x: -2, y: -2 }, () => painter.fill(outline, rim));
  painter.fill(outline, body);
}

/** Places from 0 up to `length`, so far apart. */
export function every(gap: number, length: number): number[] {
  return Array.from({ length: Math.ceil(length / gap) }, (_, index) => index * gap);
}

/** Places from 0 up to `length`, about so far apart. */
export function scatter(random: Random, gap: number, length: number): number[] {
  return every(gap, length).map((x) => x + randomBetween(random, 0, gap * 0.7));
}

/** From -1 to 1. It has so many crests in a length, and so ends as it began. */
export function swell(x: number, length: number, crests: number): number {
  return Math.sin((TAU * crests * x) / length);
}

/** Fills all that lies under a line. It overlaps its own start, which hides the join. */
export function paintGround(painter: Painter, line: readonly Point[], length: number, tone: Tone): void {
  const overlap = line.slice(0, 2).map(({ x, y }) => ({ x: x + length, y }));
  const end = overlap.at(-1)?.x ?? length;
  const below = 2 * FOOT;
  const outline = polygon([{ x: 0, y: below }, ...line, ...overlap, { x: end, y: below }]);
  painter.at({ y: -2 }, () => painter.fill(outline, tone.rim));
  painter.fill(outline, tone.body);
}

/** A braced girder from one point to another, to be stroked. */
export function girder(from: Point, to: Point, depth: number): Path2D {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bays = Math.max(1, Math.round(length / depth));
  const at = (bay: number, side: number): string => {
    const along = bay / bays;
    const across = (side * depth) / length / 2;
    const x = from.x + (to.x - from.x) * along - (to.y - from.y) * across;
    const y = from.y + (to.y - from.y) * along + (to.x - from.x) * across;
    return `${x} ${y}`;
  };
  const braces = every(1, bays + 1).map((bay) => at(bay, bay % 2 === 0 ? 1 : -1));
  return svg(`M${at(0, 1)}L${at(bays, 1)}M${at(0, -1)}L${at(bays, -1)}M${braces.join('L')}`);
}
