import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Picture } from '../../../cartridge/picture.ts';
import { Painter } from '../../../draw/canvas/painter.ts';
import { box } from '../../../draw/canvas/shapes.ts';
import { paintToFit } from '../../../draw/canvas/sprite.ts';
import { sheetOf } from '../../../draw/canvas/stamper.ts';
import { INK } from '../../../draw/palette.ts';
import { boardIn } from '../picture.ts';
import { cellOf, layOut } from './field.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { traySprite } from './sprites/tray.ts';
import { stampPiece } from './stamp-piece.ts';

function loosened(group: Piece): Piece[] {
  return group.map((pose) => [{ ...pose, isPlayable: false }]);
}

export function drawPicture(surface: CanvasSurface, picture: Picture): void {
  const { tiles, numbered, minGroup } = boardIn(picture);
  const groups = piecesOf(
    tiles.map((placed) => ({ ...cellOf(placed), tile: placed.tile, isPlayable: true, size: 1 })),
  );
  const pieces = groups.flatMap((group) => (group.length >= minGroup ? [group] : loosened(group)));
  new Painter(surface.context).fill(box(0, 0, surface.width, surface.height), INK);
  paintToFit(surface, layOut(picture, false).field, (painter) => {
    traySprite(picture).paint(painter);
    for (const piece of pieces) stampPiece(sheetOf(painter), piece, { numbered });
  });
}
