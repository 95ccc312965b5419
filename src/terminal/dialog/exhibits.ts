// The blocks of a dialog that are only looked at.
import type { Headline, Legend, Preview, Still, Table, Text } from '../../cartridge/dialog.ts';
import { drawLettering, type Lettering, letteringWidth, SMALL_FONT } from '../../draw/cells/font.ts';
import { type CellSurface, textWidth } from '../../draw/cells/surface.ts';
import { rightText, truncate, wrap } from '../../draw/cells/widgets.ts';
import { type Colour, mix } from '../../draw/colour.ts';
import { AMBER, GREEN, INK, LINE, MUTED, ORANGE, PANEL, TEXT } from '../../draw/palette.ts';
import { FOCUS_MARK } from '../ui/buttons.ts';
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
const LEAST_GROWN_WIDTH = 8;
/** Names stand out, numbers glow, and the rest is quiet. */
const CELL_INKS = { grows: TEXT, right: AMBER, left: MUTED };
const STRIPE = mix(PANEL, LINE, 0.35);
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

export function tablePiece(whole: Table, width: number, kit: Kit): Piece {
  // The first two cells of a row are for its mark, and the last is a margin.
  const table = fitted(whole, width - 3);
  const widths = columnWidths(table, width - 3);
  const drawCells = (row: CellSurface, cells: readonly string[], ink?: Colour): void => {
    let x = 2;
    let written = 0;
    table.columns.forEach(({ align }, index) => {
      const room = widths[index] ?? 0;
      // A long name matters more than the quiet cell after it, and takes its place in that row.
      const canSpill = align === 'grows' && table.columns[index + 1]?.align === 'left';
      const spill = canSpill ? COLUMN_GAP + (widths[index + 1] ?? 0) : 0;
      const text = truncate(cells[index] ?? '', room + spill);
      if (align === 'right') rightText(row, x + room, 0, text, ink ?? CELL_INKS[align]);
      else if (written < x) written = row.text(x, 0, text, ink ?? CELL_INKS[align]);
      x += room + COLUMN_GAP;
    });
  };
  const draw = (surface: CellSurface): void => {
    const titles = table.columns.map(({ title }) => title);
    rows(surface, 0).clear(LINE);
    drawCells(rows(surface, 0), titles, MUTED);
    // The stripes go on below the last row, so that a short table still looks like a board to be filled.
    for (let y = 2; y < surface.height; y += 2) rows(surface, y).clear(STRIPE);
    table.rows.forEach(({ cells, isMarked, button }, index) => {
      const row = rows(surface, 1 + index);
      if (isMarked) row.clear(AMBER);
      if (isMarked) row.text(0, 0, '★', INK);
      const isFocused =
        button !== undefined && kit.layer.add(row, { id: button.id, press: () => button.press() });
      if (isFocused) {
        row.clear(TEXT);
        row.text(0, 0, FOCUS_MARK, INK);
      }
      drawCells(row, cells, isMarked || isFocused ? INK : undefined);
    });
  };
  const ids = table.rows.flatMap(({ button }) => button?.id ?? []);
  return { height: 1 + table.rows.length, grows: true, ids, draw };
}

/** Without its optional columns, where they would leave the growing one too narrow to read. */
function fitted(table: Table, width: number): Table {
  const growing = table.columns.findIndex(({ align }) => align === 'grows');
  if ((columnWidths(table, width)[growing] ?? width) >= LEAST_GROWN_WIDTH) return table;
  const isKept = (_: unknown, index: number): boolean => !table.columns[index]?.isOptional;
  const lines = table.rows.map((row) => ({ ...row, cells: row.cells.filter(isKept) }));
  return { ...table, columns: table.columns.filter(isKept), rows: lines };
}

function columnWidths({ columns: heads, rows: lines }: Table, width: number): number[] {
  const natural = heads.map(({ title, align }, index) =>
    align === 'grows'
      ? 0
      : Math.max(textWidth(title), ...lines.map(({ cells }) => textWidth(cells[index] ?? ''))),
  );
  const spare = width - natural.reduce((sum, each) => sum + each + COLUMN_GAP, -COLUMN_GAP);
  const growing = heads.filter(({ align }) => align === 'grows').length;
  return natural.map((each, index) => (heads[index]?.align === 'grows' ? Math.floor(spare / growing) : each));
}

export function picturePiece({ gameId, picture }: Still, kit: Kit): Piece {
  const draw = (surface: CellSurface): void => kit.gallery.artOf(gameId)?.drawPicture(surface, picture);
  return { height: PICTURE_ROWS, grows: true, draw };
}

export function previewPiece({ stage }: Preview, width: number, kit: Kit): Piece {
  const height = Math.max(PICTURE_ROWS, Math.round(width * PREVIEW_ROWS_PER_COLUMN));
  return { height, grows: true, draw: (surface) => kit.gallery.project(surface, stage, kit.reducedMotion) };
}
