import type { Block } from '../../cartridge/dialog.ts';
import { PANEL } from '../../draw/palette.ts';
import { drawMenuButton } from '../ui/buttons.ts';
import { drawField } from '../ui/field.ts';
import type { Kit } from '../ui/kit.ts';
import { challengesPiece } from './challenges.ts';
import { choicePiece, keyRowPiece, sliderPiece, togglePiece } from './controls.ts';
import { headlinePiece, legendPiece, picturePiece, previewPiece, textPiece } from './exhibits.ts';
import { keyboardPiece } from './keyboard.ts';
import { offersPiece, talliesPiece } from './offers.ts';
import type { Piece } from './piece.ts';
import { tablePiece } from './table.ts';
import { thumbnailsPiece } from './thumbnails.ts';

export function pieceOf(block: Block, width: number, kit: Kit): Piece {
  switch (block.kind) {
    case 'button':
      return {
        height: 1,
        run: 'menu',
        ids: [block.id],
        draw: (row) => drawMenuButton(row, block, kit, PANEL),
      };
    case 'field':
      return { height: 1, ids: [block.id], draw: (row) => drawField(row, block, kit) };
    case 'toggle':
      return togglePiece(block, kit);
    case 'slider':
      return sliderPiece(block, kit);
    case 'choice':
      return choicePiece(block, width, kit);
    case 'keys':
      return keyRowPiece(block, kit);
    case 'keyboard':
      return keyboardPiece(block, kit);
    case 'text':
      return textPiece(block, width, kit);
    case 'headline':
      return headlinePiece(block, width, kit);
    case 'legend':
      return legendPiece(block, width, kit);
    case 'table':
      return tablePiece(block, width, kit);
    case 'tallies':
      return talliesPiece(block, kit);
    case 'offers':
      return offersPiece(block, kit);
    case 'challenges':
      return challengesPiece(block, kit);
    case 'thumbnails':
      return thumbnailsPiece(block, width, kit);
    case 'picture':
      return picturePiece(block, kit);
    case 'preview':
      return previewPiece(block, width, kit);
  }
}
