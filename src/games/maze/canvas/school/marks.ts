// Where a race starts, and where it ends.
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { grid } from '../../../../draw/letter-grid.ts';
import { write } from './lettering.ts';
import type { Pen } from './pen.ts';
import { SIDE } from './survey.ts';

const DAYLIGHT = 0x8cffbe;
/** In pixels from the middle of the exit. None reaches past the tiles next to it. */
const GLOWS = [23, 18, 13];

const DOORWAY = grid(`
  keeeeeeeeeeeeeEk
  keFFFFFFFFFFFFEk
  keEeCCCCCCCCeEEk
  keEeCwwwwwwCeEEk
  keCeCwwwwwwCeCEk
  keCeCwwwwwwCeCEk
  keCeCwwwwwwCeCEk
  keEeCwwwwwwCeEEk
  keEYCwwwwwwCYEEk
  keEeCwwwwwwCeEEk
  keEeCwwwwwwCeEEk
  keEFwwnnwwnnFEEk
  keFnnnwwnnwwnFEk
  kkwwwwnnwwnnwwkk`);

/** All that `paintExit` paints. */
export const EXIT_BOUNDS = { x: -2, y: -7, width: SIDE + 4, height: SIDE + 7 };

export function paintMat(pen: Pen): void {
  pen.panel(1, 3, 14, 10, 0x9c7a45, 0x7a3444);
  for (let y = 4; y < 13; y += 2) for (const x of [0, SIDE - 1]) pen.dot(x, y, 0x9c7a45);
  write(pen, 'GO', SIDE / 2, 5, 0xd9b25a);
}

/** The chequered floor of a goal that is larger than a tile. */
export function paintFinish(pen: Pen): void {
  const half = SIDE / 2;
  pen.rect(0, 0, SIDE, SIDE, PIXEL.F);
  for (const corner of [0, half]) pen.rect(corner, corner, half, half, PIXEL.E);
}

export function paintExitGlow(pen: Pen): void {
  for (const radius of GLOWS) {
    for (let y = -radius; y < radius; y++) {
      const half = Math.round(Math.sqrt(radius ** 2 - (y + 0.5) ** 2));
      pen.rect(SIDE / 2 - half, SIDE / 2 + y, 2 * half, 1, DAYLIGHT, 0.11);
    }
  }
}

export function paintExit(pen: Pen): void {
  pen.picture(DOORWAY, 0, SIDE - DOORWAY.height);
  pen.panel(EXIT_BOUNDS.x, EXIT_BOUNDS.y, EXIT_BOUNDS.width - 1, 9, PIXEL.e, 0x0f3d2e);
  write(pen, 'EXIT', SIDE / 2, EXIT_BOUNDS.y + 2, 0xd6ffe8);
}
