// Round things in the world, dot by dot. Their lengths are in pixels.
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import type { Colour } from '../../../draw/colour.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import { along, type Stage } from './stage.ts';

const RIGHT: Point = { x: 1, y: 0 };

/** All within `radius` of a line. With no length, it is a disc. */
interface Capsule {
  readonly start: Point;
  readonly heading: Point;
  readonly length: number;
  readonly radius: number;
}

/** Where a dot lies in a capsule. */
interface Spot {
  /** From the start. */
  readonly offset: Point;
  /** From the line. */
  readonly distance: number;
  /** Along the line. */
  readonly travelled: number;
  readonly isRim: boolean;
}

/** It is measured from the middle of a dot, so that its outline is the same wherever it is. */
export function paintCapsule(
  { surface, projection }: Stage,
  { start, heading, length, radius }: Capsule,
  colourOf: (spot: Spot) => Colour | undefined,
): void {
  const pixels = 1 / projection.dotsPerPixel;
  const from = projection.dotOf(start);
  const to = projection.dotOf(along(start, heading, length));
  const margin = Math.ceil(radius / pixels) + 1;
  const right = Math.min(surface.width - 1, Math.max(from.x, to.x) + margin);
  const bottom = Math.min(surface.height * DOTS_PER_CELL - 1, Math.max(from.y, to.y) + margin);
  for (let y = Math.max(0, Math.min(from.y, to.y) - margin); y <= bottom; y++) {
    for (let x = Math.max(0, Math.min(from.x, to.x) - margin); x <= right; x++) {
      const offset = { x: (x - from.x) * pixels, y: (y - from.y) * pixels };
      const travelled = clamp(offset.x * heading.x + offset.y * heading.y, 0, length);
      const distance = Math.hypot(offset.x - heading.x * travelled, offset.y - heading.y * travelled);
      if (distance >= radius + pixels / 2) continue;
      const colour = colourOf({ offset, distance, travelled, isRim: distance >= radius - pixels / 2 });
      if (colour !== undefined) surface.dot(x, y, colour);
    }
  }
}

interface Ring {
  readonly centre: Point;
  readonly radius: number;
  /** Only so much of it, about a heading. */
  readonly arc?: { readonly heading: Point; readonly turns: number };
}

/** One dot thick. */
export function drawRing(stage: Stage, { centre, radius, arc }: Ring, colour: Colour): void {
  const { heading = RIGHT, turns = 1 } = arc ?? {};
  const leastCosine = turns < 1 ? Math.cos(turns * Math.PI) : -Infinity;
  paintCapsule(stage, { start: centre, heading, length: 0, radius }, ({ offset, distance, isRim }) =>
    isRim && (offset.x * heading.x + offset.y * heading.y) / distance >= leastCosine ? colour : undefined,
  );
}
