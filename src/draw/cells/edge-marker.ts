import { clamp, type Point } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import type { CellSurface } from './surface.ts';

export interface Marker {
  readonly label: string;
  readonly ink: Colour;
  readonly paper?: Colour;
}

/** As far as a row is high. */
const COLUMNS_PER_MOVE = 2;

/** An arrow on the surface's edge, towards a cell that lies beyond it. */
export function drawEdgeMarker(surface: CellSurface, { x, y }: Point, marker: Marker, topRow = 0): void {
  const { label, ink, paper } = marker;
  const beyond = { left: -x, right: x - surface.width + 1, top: -y, bottom: y - surface.height + 1 };
  const furthest = Math.max(...Object.values(beyond));
  let text = `${y < 0 ? '▲' : '▼'}${label}`;
  if (furthest === beyond.left) text = `◄${label}`;
  if (furthest === beyond.right) text = `${label}►`;
  const column = clamp(x - (x % COLUMNS_PER_MOVE), 0, surface.width - text.length);
  surface.text(column, clamp(y, topRow, surface.height - 1), text, ink, paper);
}
