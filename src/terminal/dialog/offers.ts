// Things to count and things to buy. A terminal has no room for cards side by side, so each is a strip.
import type { Offer, Offers, Tallies } from '../../cartridge/dialog.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { rightText } from '../../draw/cells/widgets.ts';
import { mix } from '../../draw/colour.ts';
import { AMBER, GREEN, INK, LINE, MUTED, ORANGE, PANEL, TEXT } from '../../draw/palette.ts';
import { FOCUS_MARK } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { columns, rows } from '../ui/regions.ts';
import { drawSpans, type Span } from '../ui/spans.ts';
import { FIGURE_WIDTH } from './exhibits.ts';
import type { Piece } from './piece.ts';

const ROWS_PER_OFFER = 2;
/** After the focus mark and the key. */
const FIGURE_COLUMN = 4;
const NAME_COLUMN = FIGURE_COLUMN + FIGURE_WIDTH;
const STRIPES = [mix(PANEL, LINE, 0.7), mix(PANEL, LINE, 0.3)];

function drawFigure(row: CellSurface, x: number, figure: string, kit: Kit): void {
  if (kit.gameId !== undefined)
    kit.gallery.artOf(kit.gameId)?.drawFigure(columns(row, x, FIGURE_WIDTH), figure);
}

export function talliesPiece({ label, tallies, host }: Tallies, kit: Kit): Piece {
  const draw = (row: CellSurface): void => {
    let x = row.text(0, 0, label.toUpperCase(), kit.accent) + 1;
    for (const { figure, name, count } of tallies) {
      drawFigure(row, x, figure, kit);
      x = row.text(row.text(x + FIGURE_WIDTH, 0, `${name} `), 0, `${count} `, AMBER);
    }
    if (host) rightText(row, row.width, 0, host.text, MUTED);
  };
  return { height: 1, draw };
}

export function offersPiece({ offers }: Offers, kit: Kit): Piece {
  const draw = (surface: CellSurface): void => {
    for (const [index, offer] of offers.entries()) {
      const strip = rows(surface, index * ROWS_PER_OFFER, ROWS_PER_OFFER);
      strip.clear(STRIPES[index % STRIPES.length] ?? PANEL);
      drawOffer(strip, offer, kit);
    }
  };
  return { height: offers.length * ROWS_PER_OFFER, ids: offers.map(({ button }) => button.id), draw };
}

function drawOffer(strip: CellSurface, offer: Offer, kit: Kit): void {
  const { figure, name, text, owned, costs, isLocked, button } = offer;
  const isFocused = kit.layer.add(strip, { id: button.id, press: () => button.press() });
  if (isFocused) {
    strip.clear(mix(PANEL, kit.accent, 0.25));
    strip.text(0, 0, FOCUS_MARK, kit.accent);
  }
  if (button.key) strip.text(2, 0, kit.keyLabel(button.key), AMBER);
  drawFigure(rows(strip, 0), FIGURE_COLUMN, figure, kit);
  const nameEnd = strip.text(NAME_COLUMN, 0, name, isLocked ? MUTED : TEXT);
  if (owned > 0) strip.text(nameEnd, 0, ` (have ${owned})`, AMBER);
  rightText(strip, strip.width - 1, 0, text, MUTED);

  const price = costs.map((cost): Span => [`${cost.count} ${cost.name}  `, cost.isMet ? GREEN : MUTED]);
  drawSpans(strip, NAME_COLUMN, 1, price);
  if (isLocked) rightText(strip, strip.width - 1, 1, button.label, ORANGE);
  else
    rightText(
      strip,
      strip.width - 1,
      1,
      ` ${button.label} `,
      isFocused ? INK : GREEN,
      isFocused ? GREEN : undefined,
    );
}
