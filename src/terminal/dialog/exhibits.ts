// The blocks of a dialog that are only looked at.
import type { Headline, Legend, Preview, Still, Text } from '../../cartridge/dialog.ts';
import { drawLettering, type Lettering, letteringWidth, SMALL_FONT } from '../../draw/cells/font.ts';
import { type CellSurface, textWidth } from '../../draw/cells/surface.ts';
import { truncate, wrap } from '../../draw/cells/widgets.ts';
import { AMBER, GREEN, LINE, MUTED, ORANGE, TEXT } from '../../draw/palette.ts';
import type { Kit } from '../ui/kit.ts';
import { columns, rows } from '../ui/regions.ts';
import type { Piece } from './piece.ts';

/** What `CellArt.drawFigure` and `drawPicture` are promised. */
export const FIGURE_WIDTH = 7;
const PICTURE_ROWS = 10;

const PREVIEW_ROWS_PER_COLUMN = 0.45;
/** Most names fit this, so the legends of one dialog line up with each other. */
const USUAL_NAME_WIDTH = 15;
const COLUMN_GAP = 2;
const FIGURES: Lettering = { font: SMALL_FONT, bands: [0xfff3c4, 0xffe08a, AMBER, AMBER, ORANGE] };

export function textPiece({ text, tone }: Text, width: number, kit: Kit): Piece {
  const ink = tone ? { muted: MUTED, heading: kit.accent, good: GREEN, warning: ORANGE }[tone] : TEXT;
  const lines = wrap(text, width);
  const draw = (surface: CellSurface): void => {
    for (const [y, line] of lines.entries()) surface.text(0, y, line, ink);
  };
  return { height: lines.length, draw };
}

export function headlinePiece({ caption, value }: Headline, width: number, kit: Kit): Piece {
  const isLarge = kit.isUnicode && letteringWidth(value, FIGURES) <= width;
  const draw = (surface: CellSurface): void => {
    surface.text(0, 0, truncate(caption, width), MUTED);
    if (isLarge) drawLettering(surface, value, { x: 0, y: 3 }, FIGURES);
    else surface.text(0, 1, value, AMBER);
  };
  return { height: 1 + (isLarge ? Math.ceil(FIGURES.font.height / 2) : 1), draw };
}

export function legendPiece({ title, entries }: Legend, width: number, kit: Kit): Piece {
  const nameColumn = FIGURE_WIDTH + 1;
  const textColumn =
    nameColumn + Math.max(USUAL_NAME_WIDTH, ...entries.map(({ name }) => textWidth(name))) + COLUMN_GAP;
  const wrapped = entries.map((entry) => ({ ...entry, lines: wrap(entry.text, width - textColumn) }));
  const draw = (surface: CellSurface): void => {
    surface.text(surface.text(0, 0, `${title.toUpperCase()} `, kit.accent), 0, '─'.repeat(width), LINE);
    const art = kit.gameId === undefined ? undefined : kit.gallery.artOf(kit.gameId);
    let y = 1;
    for (const { figure, name, lines } of wrapped) {
      art?.drawFigure(columns(rows(surface, y), 0, FIGURE_WIDTH), figure);
      surface.text(nameColumn, y, name);
      for (const line of lines) surface.text(textColumn, y++, line, MUTED);
    }
  };
  return { height: wrapped.reduce((height, { lines }) => height + lines.length, 1), draw };
}

export function picturePiece({ gameId, picture }: Still, kit: Kit): Piece {
  const draw = (surface: CellSurface): void => kit.gallery.artOf(gameId)?.drawPicture(surface, picture);
  return { height: PICTURE_ROWS, grows: true, draw };
}

export function previewPiece({ stage }: Preview, width: number, kit: Kit): Piece {
  const height = Math.max(PICTURE_ROWS, Math.round(width * PREVIEW_ROWS_PER_COLUMN));
  return { height, grows: true, draw: (surface) => kit.gallery.project(surface, stage, kit.reducedMotion) };
}
