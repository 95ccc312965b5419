import type { Keyboard, KeyCap } from '../../cartridge/dialog.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText } from '../../draw/cells/widgets.ts';
import { INK, LINE, MUTED, TEXT } from '../../draw/palette.ts';
import type { Kit } from '../ui/kit.ts';
import { centred, columns, rows } from '../ui/regions.ts';
import type { Piece } from './piece.ts';

/** With the gap after it. */
const COLUMNS_PER_KEY = 4;

export function keyboardPiece(keyboard: Keyboard, kit: Kit): Piece {
  const widthOf = (row: readonly KeyCap[]): number => row.reduce((keys, { width }) => keys + width, 0);
  const size = {
    width: Math.max(...keyboard.rows.map(widthOf)) * COLUMNS_PER_KEY,
    height: keyboard.rows.length,
  };
  const draw = (surface: CellSurface): void => {
    const board = centred(surface, size);
    for (const [y, row] of keyboard.rows.entries()) {
      let x = 0;
      for (const cap of row) {
        if (cap.label !== '') drawCap(columns(rows(board, y), x, cap.width * COLUMNS_PER_KEY - 1), cap, kit);
        x += cap.width * COLUMNS_PER_KEY;
      }
    }
  };
  return { height: size.height, draw };
}

/** Brackets mark a key in use where there is no colour. */
function drawCap(surface: CellSurface, { label, use, button }: KeyCap, kit: Kit): void {
  if (button) kit.layer.add(surface, { id: button.id, isMouseOnly: true, press: () => button.press() });
  const lit = button ? TEXT : kit.accent;
  surface.clear(use ? lit : LINE);
  if (use) {
    surface.text(0, 0, '[', INK);
    surface.text(surface.width - 1, 0, ']', INK);
  }
  centredText(surface, 0, label, use ? INK : MUTED);
}
