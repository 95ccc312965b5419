// The signs that stand over people and things.
import { numberSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { assembled, piece } from '../../../../draw/canvas/puppet.ts';
import { grid } from '../../../../draw/letter-grid.ts';
import { remembered } from '../../../../draw/remembered.ts';

export const ALARM = grid(`
  .wwwwww.
  wwwrrwww
  wwwrrwww
  wwwrrwww
  wwwRRwww
  wwwwwwww
  wwwrrwwl
  .llwwll.
  ...ll...`);

export const QUERY = grid(`
  .wwwwww.
  wwBBBBww
  wBBwwBBw
  wwwwBBww
  wwwBBwww
  wwwwwwww
  wwwBBwwl
  .llwwll.
  ...ll...`);

export const SWEAT = grid('.C. CCc Ccc .c.');

/** Somebody running for a door. */
export const WAY_OUT = grid(`
  .....ww...
  .....ww...
  .eeeee....
  e..eeee.e.
  ...eee.e..
  ...eee....
  ..ee.ee...
  eee...e...
  ......ee..`);

const PLUS = pixelSprite(grid('..Y.. ..Y.. YYYYY ..Y.. ..Y..'));

/** "+5" */
export const pointsSprite = remembered((points: number) => {
  const number = numberSprite(PIXEL.Y, points);
  const plusLeft = -Math.floor(number.bounds.width / 2);
  return assembled([piece(PLUS, plusLeft), piece(number, Math.floor(PLUS.bounds.width / 2))]);
});
