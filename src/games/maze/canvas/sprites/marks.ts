// The signs that stand over people and things.
import { numberSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { brushSprite, pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { assembled, piece } from '../../../../draw/canvas/puppet.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { grid } from '../../../../draw/letter-grid.ts';
import { remembered } from '../../../../draw/remembered.ts';
import { SMALL_PIECE } from './things.ts';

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

const PLUS = pixelSprite(grid('..Y.. ..Y.. YYYYY ..Y.. ..Y..'));
/** In pixels. The plate has its corners off. */
const PLATE = { margin: 1, height: 9 };

/** A sign and a number on a dark plate, so that they can be read against any wall. It stands on its origin. */
function plated(sign: Sprite, amount: number): Sprite {
  const number = numberSprite(PIXEL.Y, amount);
  const width = sign.bounds.width + number.bounds.width - 1 + 2 * PLATE.margin;
  const bounds = { x: -Math.floor(width / 2), y: PLATE.margin - PLATE.height, width, height: PLATE.height };
  const plate = brushSprite(`plate ${width}`, bounds, (brush) => {
    brush.rect(bounds.x + 1, bounds.y, width - 2, PLATE.height, PIXEL.k);
    brush.rect(bounds.x, bounds.y + 1, width, PLATE.height - 2, PIXEL.k);
  });
  const left = bounds.x + PLATE.margin;
  const numberLeft = left + sign.bounds.width - 1;
  return assembled([
    piece(plate, 0),
    piece(sign, left - sign.bounds.x),
    piece(number, numberLeft - number.bounds.x),
  ]);
}

/** "+5" */
export const pointsSprite = remembered((points: number) => plated(PLUS, points));

/** How many pieces a door needs. */
export const piecesSprite = remembered((pieces: number) => plated(pixelSprite(SMALL_PIECE), pieces));
