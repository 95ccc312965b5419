import type { Moment } from '../../../draw/cells/animation.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Projection } from './projection.ts';

/** What every part of a frame is drawn with. */
export interface Scene extends Moment {
  readonly surface: CellSurface;
  readonly projection: Projection;
}

/** In columns to a column of the board. */
const SMALL_SCALE = 0.75;

/** Whether things take their small forms. */
export function isSmall({ projection }: Scene): boolean {
  return projection.scale.across < SMALL_SCALE;
}
