import type { Table } from '../../cartridge/dialog.ts';
import { type CellSurface, textWidth } from '../../draw/cells/surface.ts';
import { rightText, truncate } from '../../draw/cells/widgets.ts';
import { type Colour, mix } from '../../draw/colour.ts';
import { AMBER, INK, LINE, MUTED, PANEL, TEXT } from '../../draw/palette.ts';
import { FOCUS_MARK } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { rows } from '../ui/regions.ts';
import type { Piece } from './piece.ts';

const COLUMN_GAP = 2;
/** At the left of a row, for its mark, and at the right. */
const MARGIN = { left: 2, right: 1 };
const LEAST_GROWN_WIDTH = 8;
/** Names stand out, numbers glow, and the rest is quiet. */
const CELL_INKS = { grows: TEXT, right: AMBER, left: MUTED };
const STRIPE = mix(PANEL, LINE, 0.35);

/** A cell's text, and where in its row it goes. */
interface PlacedCell {
  readonly text: string;
  readonly align: Table['columns'][number]['align'];
  readonly x: number;
  readonly y: number;
  readonly room: number;
}

export function tablePiece(whole: Table, width: number, kit: Kit): Piece {
  const inner = width - MARGIN.left - MARGIN.right;
  const table = fitted(whole, inner);
  const widths = columnWidths(table, inner);
  const titles = table.columns.map(({ title }) => title);
  const lines = table.rows.map((row) => {
    const placed = placeCells(table, widths, row.cells);
    return { ...row, placed, height: 1 + Math.max(0, ...placed.map(({ y }) => y)) };
  });
  const draw = (surface: CellSurface): void => {
    rows(surface, 0).clear(LINE);
    drawCells(rows(surface, 0), placeCells(table, widths, titles), MUTED);
    // The stripes go on below the last row, so that a short table still looks like a board to be filled.
    for (let index = 0, top = 1; top < surface.height; index++) {
      const line = lines[index];
      const strip = rows(surface, top, line?.height ?? 1);
      if (index % 2 === 1) strip.clear(STRIPE);
      if (line) drawCells(strip, line.placed, highlight(strip, line, kit) ? INK : undefined);
      top += line?.height ?? 1;
    }
  };
  const ids = table.rows.flatMap(({ button }) => button?.id ?? []);
  return { height: lines.reduce((sum, { height }) => sum + height, 1), grows: true, ids, draw };
}

/** Lights a row that is marked or has the focus, and returns whether it did. */
function highlight(strip: CellSurface, { isMarked, button }: Table['rows'][number], kit: Kit): boolean {
  const isFocused =
    button !== undefined && kit.layer.add(strip, { id: button.id, press: () => button.press() });
  if (!isFocused && !isMarked) return false;
  strip.clear(isFocused ? TEXT : AMBER);
  strip.text(0, 0, isFocused ? FOCUS_MARK : '★', INK);
  return true;
}

/** A long name runs on over the quiet cell after it, which then moves down a line. */
function placeCells({ columns }: Table, widths: readonly number[], cells: readonly string[]): PlacedCell[] {
  let x = MARGIN.left;
  let written = 0;
  return columns.map(({ align }, index) => {
    const room = widths[index] ?? 0;
    const canSpill = align === 'grows' && columns[index + 1]?.align === 'left';
    const spill = canSpill ? COLUMN_GAP + (widths[index + 1] ?? 0) : 0;
    const text = truncate(cells[index] ?? '', room + spill);
    const placed = { text, align, x, y: written < x ? 0 : 1, room };
    written = x + textWidth(text);
    x += room + COLUMN_GAP;
    return placed;
  });
}

function drawCells(strip: CellSurface, cells: readonly PlacedCell[], ink?: Colour): void {
  for (const { text, align, x, y, room } of cells) {
    if (align === 'right') rightText(strip, x + room, y, text, ink ?? CELL_INKS[align]);
    else strip.text(x, y, text, ink ?? CELL_INKS[align]);
  }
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
