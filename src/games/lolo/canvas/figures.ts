import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Figure } from '../../../cartridge/picture.ts';
import { paintToFit, type Sprite } from '../../../draw/canvas/sprite.ts';
import { sheetOf } from '../../../draw/canvas/stamper.ts';
import { type SIGNS, tileOfFigure } from '../look.ts';
import type { Pose } from '../motion/pose.ts';
import { type Tile, typeOf } from '../rules/grid.ts';
import { CELL } from './field.ts';
import type { Piece } from './pieces.ts';
import { BOLT_SIGN } from './sprites/bolt.ts';
import { faceSprite } from './sprites/face.ts';
import { goalSprite } from './sprites/strip.ts';
import { stampPiece } from './stamp-piece.ts';

type Portrait = Pick<Sprite, 'bounds' | 'paint'>;

function poseOf(tile: Tile, isPlayable: boolean, x = 0): Pose {
  return { tile, x, y: 0, isPlayable, size: 1 };
}

/** Of a piece that lies along one row. */
function portraitOf(piece: Piece, numbered = false): Portrait {
  const bounds = { x: 0, y: 0, width: piece.length * CELL, height: CELL };
  return { bounds, paint: (painter) => stampPiece(sheetOf(painter), piece, { numbered }) };
}

const DROP: Tile = [2, 1];
const SIGN_PORTRAITS: Readonly<Record<(typeof SIGNS)[number], Portrait>> = {
  linked: portraitOf([poseOf(DROP, true), poseOf(DROP, true, 1), poseOf(DROP, true, 2)]),
  loose: portraitOf([poseOf([1, 1], false)]),
  lightning: BOLT_SIGN,
  goal: goalSprite({ tile: [3, 10], isCleared: false }),
};

function portraitNamed(figure: Figure): Portrait | undefined {
  const known = tileOfFigure(figure);
  if (!known) return new Map(Object.entries(SIGN_PORTRAITS)).get(figure);
  // A max tile is best known as it stands alone, and its face is then the whole tile.
  if (typeOf(known.tile) === 'max') return faceSprite({ ...known, isPlayable: false });
  return portraitOf([poseOf(known.tile, true)], known.numbered);
}

export function drawFigure(surface: CanvasSurface, figure: Figure): void {
  const portrait = portraitNamed(figure);
  if (portrait) paintToFit(surface, portrait.bounds, portrait.paint);
}
