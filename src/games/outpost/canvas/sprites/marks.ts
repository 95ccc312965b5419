// Small pictures that are painted by a program: shadows, lights, bars and numbers.
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { brushSprite, pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css } from '../../../../draw/colour.ts';
import { frames, fromRows, grid } from '../../../../draw/letter-grid.ts';
import { INK } from '../../../../draw/palette.ts';
import { remembered } from './remembered.ts';

export const shadowSprite = remembered((width: number): Sprite => {
  const radius = Math.round(width * 0.46);
  return brushSprite(`shadow ${width}`, around(radius + 1, radius / 2), (brush) =>
    brush.oval(1, -1, radius, Math.max(1, radius / 3.4), css(INK, 0.36)),
  );
});

export function lightSprite(colour: Colour, radius: number): Sprite {
  return brushSprite(`light ${colour} ${radius}`, around(radius), (brush) =>
    brush.pool(0, 0, radius, colour, 0.1),
  );
}

/** A ring on the ground, in its own light. */
export const haloSprite = remembered(
  (colour: Colour): Sprite =>
    brushSprite(`halo ${colour}`, around(16), (brush) => {
      brush.pool(0, -2, 16, colour, 0.08);
      brush.ring(0, -1, 10, 4, colour);
    }),
);

export const twinkleSprite = remembered(
  (colour: Colour): Sprite =>
    brushSprite(`twinkle ${colour}`, around(3), (brush) => brush.sparkle(0, 0, colour, 2)),
);

export function speckSprite(colour: Colour, side: number): Sprite {
  return brushSprite(`speck ${colour} ${side}`, { x: 0, y: 0, width: side, height: side }, (brush) =>
    brush.rect(0, 0, side, side, colour),
  );
}

export function ballSprite(colour: Colour, radius: number): Sprite {
  return brushSprite(`ball ${colour} ${radius}`, around(radius), (brush) =>
    brush.oval(0, 0, radius, radius, colour),
  );
}

const BAR_WIDTH = 12;

/** Anything above nothing shows as at least a pixel. */
export function barSprite(share: number, colour: Colour): Sprite {
  const filled = Math.ceil(share * BAR_WIDTH);
  return brushSprite(`bar ${filled} ${colour}`, around(BAR_WIDTH / 2 + 1, 2), (brush) => {
    brush.rect(-BAR_WIDTH / 2 - 1, -1, BAR_WIDTH + 2, 3, PIXEL.k);
    brush.rect(-BAR_WIDTH / 2, 0, BAR_WIDTH, 1, PIXEL.n);
    brush.rect(-BAR_WIDTH / 2, 0, filled, 1, colour);
  });
}

const DIGITS = frames(`
  .www. ..w. wwww. wwww. ww.ww wwwww .www. wwwww .www. .www.
  ww.ww .ww. ...ww ...ww ww.ww ww... ww... ...ww ww.ww ww.ww
  ww.ww .ww. .www. .www. wwwww wwww. wwww. ..ww. .www. .wwww
  ww.ww .ww. ww... ...ww ...ww ...ww ww.ww .ww.. ww.ww ...ww
  .www. wwww wwwww wwww. ...ww wwww. .www. .ww.. .www. .www.`);

export function numberSprite(amount: number, colour: Colour): Sprite {
  const digits = [...`${Math.round(amount)}`].map((digit) => DIGITS[Number(digit)] ?? DIGITS[0]);
  const rows = DIGITS[0].rows.map((_, row) => digits.map((digit) => digit.rows[row]).join('.'));
  return pixelSprite(fromRows(rows), { paints: { w: colour } });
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
export const DIZZY_STAR = pixelSprite(grid('.y. yYy .y.'));
