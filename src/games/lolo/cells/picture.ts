import type { Picture } from '../../../cartridge/picture.ts';
import { fillDots } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { INK } from '../../../draw/palette.ts';
import type { Size } from '../../../engine/geometry.ts';
import type { Pose } from '../motion/pose.ts';
import { boardIn } from '../picture.ts';
import { drawBoard } from './board.ts';
import { Lattice, pitchToFit } from './lattice.ts';
import { paintOf } from './paint.ts';

export function drawPicture(surface: CellSurface, picture: Picture): void {
  const { tiles, numbered } = boardIn(picture);
  // Most games end with no group left, and a keepsake should not be all loose and dark.
  const poses = tiles.map(({ tile, row, col }) => ({ tile, x: col, y: row, isPlayable: true, size: 1 }));
  const room = { x: 0, y: 0, width: surface.width, height: surface.height };
  const pitch = pitchToFit(picture, room);
  surface.clear(INK);
  if (!pitch) {
    drawMosaic(surface, picture, poses);
    return;
  }
  // Tiles this small have no gaps, so each label leaves a column clear of the next.
  const labelColumns = pitch.width - 1;
  drawBoard(surface, { lattice: new Lattice(picture, pitch, room), poses, numbered, labelColumns });
}

/** For a board too large to label: a square of dots for each tile. */
function drawMosaic(surface: CellSurface, tiles: Size, poses: readonly Pose[]): void {
  const dots = surface.height * 2;
  const side = Math.max(1, Math.floor(Math.min(surface.width / tiles.width, dots / tiles.height)));
  const left = (surface.width - side * tiles.width) >> 1;
  const top = (dots - side * tiles.height) >> 1;
  for (const { tile, x, y } of poses) {
    const square = { x: left + x * side, y: top + y * side, width: side, height: side };
    fillDots(surface, square, paintOf(tile, 'linked').face);
  }
}
