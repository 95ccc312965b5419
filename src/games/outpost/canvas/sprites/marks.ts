// Small pictures that are painted by a program: halos and bars.
import { bySize, shadowSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { brushSprite, pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { grid } from '../../../../draw/letter-grid.ts';
import { remembered } from '../../../../draw/remembered.ts';

/** A figure and its shadow in one stamp, which halves the cost of a crowd. */
export const grounded = remembered((figure: Sprite): Sprite => {
  const { x, y, width, height } = figure.bounds;
  const shadow = shadowSprite(width - 2);
  return {
    key: `${figure.key} grounded`,
    bounds: { x, y, width: width + 1, height: height + Math.ceil(width / 7) },
    paint(painter) {
      shadow.paint(painter);
      figure.paint(painter);
    },
  };
});

/** A ring on the ground, in its own light. */
export const haloSprite = remembered(
  (colour: Colour): Sprite =>
    brushSprite(`halo ${colour}`, around(16), (brush) => {
      brush.pool(0, -2, 16, colour, 0.08);
      brush.ring(0, -1, 10, 4, colour);
    }),
);

const BAR_WIDTH = 12;

const filledBar = bySize((colour, filled) =>
  brushSprite(
    `bar ${filled} ${colour}`,
    { x: -BAR_WIDTH / 2 - 1, y: -1, width: BAR_WIDTH + 2, height: 3 },
    (brush) => {
      brush.rect(-BAR_WIDTH / 2 - 1, -1, BAR_WIDTH + 2, 3, PIXEL.k);
      brush.rect(-BAR_WIDTH / 2, 0, BAR_WIDTH, 1, PIXEL.n);
      brush.rect(-BAR_WIDTH / 2, 0, filled, 1, colour);
    },
  ),
);

/** Anything above nothing shows as at least a pixel. */
export function barSprite(share: number, colour: Colour): Sprite {
  return filledBar(colour, share * BAR_WIDTH);
}

export const CROSSHAIR = pixelSprite(
  grid(`
    ....w....
    ....w....
    .........
    .........
    ww..y..ww
    .........
    .........
    ....w....
    ....w....`),
  { anchor: 'middle' },
);

export const ALARM = pixelSprite(grid('YY yy yy oo .. yy'));
