import type { Colour } from '../../../../draw/colour.ts';
import type { Grid } from '../../../../draw/letter-grid.ts';
import type { Box } from '../../../../engine/geometry.ts';
import type { Pen, Some } from './pen.ts';

/** The height of a wall's front, in pixels. Its last row is the dark line at its foot. */
export const FRONT = 13;

/** Paints a stretch of a wall's front, and any light that this throws on the tiles just below it. */
export type Fitting = (pen: Pen, width: number) => void;

/** Either the corridors or the rooms of a look. */
export interface Quarter {
  /** Paints one tile. Floors are darker than the tops of walls, and nothing on them stands up. */
  floor(pen: Pen): void;
  /** Paints one tile's share of what is laid over a whole room, whose box is in pixels from that tile. */
  inlay?(pen: Pen, room: Box): void;
  readonly wall: Fitting;
  /** What is listed twice is twice as common. */
  readonly fittings: Some<Fitting>;
  /** Each nearly fills a tile, because it blocks all of one. */
  readonly furniture: Some<Grid>;
}

export interface Decor {
  readonly wallTop: Colour;
  readonly corridor: Quarter;
  readonly room: Quarter;
}
