// Small pictures that any pixel art needs: shadows, lights, specks, stars and numbers.
import { type Colour, css, shade } from '../colour.ts';
import { frames, fromRows, grid } from '../letter-grid.ts';
import { INK } from '../palette.ts';
import { remembered } from '../remembered.ts';
import { brushSprite, pixelSprite } from './pixel-sprite.ts';
import { around, type Sprite } from './sprite.ts';

export const shadowSprite = remembered((width: number): Sprite => {
  const radius = Math.round(width * 0.46);
  return brushSprite(`shadow ${width}`, around(radius + 1, radius / 2), (brush) =>
    brush.oval(1, -1, radius, Math.max(1, radius / 3.4), css(INK, 0.36)),
  );
});

export const lightSprite = bySize((colour, radius) =>
  brushSprite(`light ${colour} ${radius}`, around(radius), (brush) => brush.pool(0, 0, radius, colour, 0.1)),
);

export const twinkleSprite = remembered(
  (colour: Colour): Sprite =>
    brushSprite(`twinkle ${colour}`, around(3), (brush) => brush.sparkle(0, 0, colour, 2)),
);

export const speckSprite = bySize((colour, side) =>
  brushSprite(`speck ${colour} ${side}`, { x: 0, y: 0, width: side, height: side }, (brush) =>
    brush.rect(0, 0, side, side, colour),
  ),
);

/** Makes a sprite for each colour and whole size once only. */
export function bySize(make: (colour: Colour, size: number) => Sprite): typeof make {
  const makerFor = remembered((colour: Colour) => remembered((size: number) => make(colour, size)));
  return (colour, size) => makerFor(colour)(Math.ceil(size));
}

export const ballSprite = bySize((colour, radius) =>
  brushSprite(`ball ${colour} ${radius}`, around(radius), (brush) => {
    brush.oval(0, 0, radius, radius, shade(colour, 0.25));
    brush.oval(-1, -1, radius - 1, radius - 1, colour);
  }),
);

export const DIZZY_STAR = pixelSprite(grid('.y. yYy .y.'));

const HIT = frames(`
  ........... y.........y y....y....y
  ........... .y...y...y. ...........
  ..y..w..y.. ..w..w..w.. ...........
  ...wwwww... ........... ...........
  ...wwwww... ........... ...........
  .wwwwwwwww. yw.......wy y.........y
  ...wwwww... ........... ...........
  ...wwwww... ........... ...........
  ..y..w..y.. ..w..w..w.. ...........
  ........... .y...y...y. ...........
  ........... y.........y y....y....y`);
export const hitOf = remembered((y: Colour) =>
  HIT.map((picture) => pixelSprite(picture, { paints: { y }, outline: 'none', anchor: 'middle' })),
);

const DIGITS = frames(`
  .www. ..w. wwww. wwww. ww.ww wwwww .www. wwwww .www. .www.
  ww.ww .ww. ...ww ...ww ww.ww ww... ww... ...ww ww.ww ww.ww
  ww.ww .ww. .www. .www. wwwww wwww. wwww. ..ww. .www. .wwww
  ww.ww .ww. ww... ...ww ...ww ...ww ww.ww .ww.. ww.ww ...ww
  .www. wwww wwwww wwww. ...ww wwww. .www. .ww.. .www. .www.`);

export const numberSprite = bySize((colour, amount) => {
  const digits = [...`${amount}`].map((digit) => DIGITS[Number(digit)] ?? DIGITS[0]);
  const rows = DIGITS[0].rows.map((_, row) => digits.map((digit) => digit.rows[row]).join('.'));
  return pixelSprite(fromRows(rows), { paints: { w: colour } });
});
