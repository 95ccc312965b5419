import { tint } from '../../../draw/colour.ts';
import type { Point } from '../../../engine/geometry.ts';
import { PICKUP_COLOURS } from '../look.ts';
import type { Scene } from './scene.ts';

const SHIELD_COLOUR = tint(PICKUP_COLOURS.shield, 0.6);

/** A quarter of the ring: cells from the hero's heart, and what stands there on the left and on the right. */
const ARC = [
  { across: 6, down: 0, left: '(', right: ')' },
  { across: 5, down: 1, left: '·', right: '·' },
  { across: 3, down: 2, left: '·', right: '·' },
  { across: 1, down: 2, left: '·', right: '·' },
] as const;

/** In characters, as a ring of dots would outweigh the hero inside it. */
export function drawShield({ surface, projection }: Scene, hero: Point): void {
  const heart = projection.cellOf(hero);
  for (const { across, down, left, right } of ARC) {
    const columns = Math.round(across * projection.zoom.across);
    const rows = Math.round(down * projection.zoom.down);
    for (const y of [heart.y - rows, heart.y + rows]) {
      surface.put(heart.x - columns, y, left, SHIELD_COLOUR);
      surface.put(heart.x + columns, y, right, SHIELD_COLOUR);
    }
  }
}
