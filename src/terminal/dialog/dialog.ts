// Any dialog, from its description: a frame, a header, one or two columns of blocks, and a row of buttons.
import type { Block, Dialog } from '../../cartridge/dialog.ts';
import { type CellSurface, textWidth } from '../../draw/cells/surface.ts';
import { centredText, outline } from '../../draw/cells/widgets.ts';
import { MUTED, PANEL, STEEL, TEXT } from '../../draw/palette.ts';
import { clamp, type Point } from '../../engine/geometry.ts';
import { chipRowWidth, drawChipRow } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { centred, columns, inset, rows, whole } from '../ui/regions.ts';
import { pieceOf } from './blocks.ts';
import { heightOf, type Placed, stack, stretch } from './piece.ts';
import { drawColumn, drawScrolled } from './scrolling.ts';

const MENU_WIDTH = 26;
const SMALL_WIDTH = 50;
const LARGE_WIDTH = { least: 78, most: 104, shareOfScreen: 0.8 };
/** From the edge of a dialog to its content: the frame and a margin. */
const PADDING: Point = { x: 3, y: 2 };
const ASIDE = { leastWidth: 28, share: 0.39, gap: 3 };
/** The header and the buttons each take a row, and a blank one. */
const BAR_ROWS = 2;
const CLOSE_LABEL = ' Esc × ';
/** On each side of the title, so that it is centred and clear of the close button. */
const TITLE_MARGIN = CLOSE_LABEL.length + 2;

/** Over a screen that is already drawn. A menu hangs under `anchor`. */
export function drawDialog(screen: CellSurface, dialog: Dialog, anchor: Point, kit: Kit): void {
  if (dialog.size === 'menu') drawMenu(screen, dialog, anchor, kit);
  else drawWindow(screen, dialog, kit);
}

function addCloser(surface: CellSurface, dialog: Dialog, kit: Kit): void {
  kit.layer.add(surface, { id: 'close dialog', isMouseOnly: true, press: () => dialog.close() });
}

function columnOf(blocks: readonly Block[], width: number, room: number, kit: Kit): Placed[] {
  const pieces = blocks.map((block) => pieceOf(block, width, kit));
  return stack(pieces, room);
}

function drawMenu(screen: CellSurface, dialog: Dialog, anchor: Point, kit: Kit): void {
  const column = columnOf(dialog.blocks, MENU_WIDTH - 2, screen.height, kit);
  const x = Math.min(anchor.x, screen.width - MENU_WIDTH);
  const menu = screen.region({ x, y: anchor.y + 1, width: MENU_WIDTH, height: heightOf(column) + 2 });
  addCloser(screen, dialog, kit);
  menu.clear(PANEL);
  outline(menu, whole(menu), STEEL);
  drawColumn(inset(menu, 1, 1), column);
}

function widthOf(dialog: Dialog, screenWidth: number, kit: Kit): number {
  const { least, most, shareOfScreen } = LARGE_WIDTH;
  const usual =
    dialog.size === 'small' ? SMALL_WIDTH : clamp(Math.floor(screenWidth * shareOfScreen), least, most);
  const forButtons = chipRowWidth(dialog.buttons, kit) + 2 * PADDING.x;
  const forTitle = textWidth(` ${dialog.title} `) + 2 * (TITLE_MARGIN + 1);
  return Math.min(screenWidth, Math.max(usual, forButtons, forTitle));
}

function drawWindow(screen: CellSurface, dialog: Dialog, kit: Kit): void {
  const { header, aside = [], buttons } = dialog;
  const width = widthOf(dialog, screen.width, kit);
  const innerWidth = width - 2 * PADDING.x;
  const asideWidth = Math.max(ASIDE.leastWidth, Math.floor(innerWidth * ASIDE.share));
  const mainStart = aside.length > 0 ? asideWidth + ASIDE.gap : 0;
  const bodyTop = header ? BAR_ROWS : 0;
  const frameRows = 2 * PADDING.y + bodyTop + (buttons.length > 0 ? BAR_ROWS : 0);

  const room = screen.height - frameRows;
  const side = columnOf(aside, asideWidth, room, kit);
  const main = columnOf(dialog.blocks, innerWidth - mainStart, room, kit);
  const bodyHeight = Math.min(room, Math.max(heightOf(side), heightOf(main)));

  const window = centred(screen, { width, height: bodyHeight + frameRows });
  drawFrame(window, dialog, kit);
  const inner = inset(window, PADDING.x, PADDING.y);
  if (header) pieceOf(header, innerWidth, kit).draw(rows(inner, 0));

  const body = rows(inner, bodyTop, bodyHeight);
  const track = window.region({ x: width - 2, y: PADDING.y + bodyTop, width: 1, height: bodyHeight });
  drawColumn(columns(body, 0, asideWidth), stretch(side, bodyHeight));
  drawScrolled(columns(body, mainStart), track, stretch(main, bodyHeight), kit);
  drawChipRow(rows(inner, inner.height - 1), (innerWidth - chipRowWidth(buttons, kit)) >> 1, buttons, kit);
}

function drawFrame(window: CellSurface, dialog: Dialog, kit: Kit): void {
  window.clear(PANEL);
  outline(window, whole(window), kit.accent);
  centredText(inset(window, TITLE_MARGIN, 0), 0, ` ${dialog.title} `, TEXT);
  const closer = columns(rows(window, 0), window.width - TITLE_MARGIN, CLOSE_LABEL.length);
  closer.text(0, 0, CLOSE_LABEL, MUTED);
  addCloser(closer, dialog, kit);
}
