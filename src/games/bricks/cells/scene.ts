import type { Moment } from '../../../draw/cells/animation.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Projection } from './projection.ts';

/** What every part of a frame is drawn with. */
export interface Scene extends Moment {
  readonly surface: CellSurface;
  readonly projection: Projection;
}
