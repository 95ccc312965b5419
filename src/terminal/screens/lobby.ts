import type { LobbyScreen } from '../../cabinet/screen.ts';
import { drawLarge } from '../../draw/cells/large.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText } from '../../draw/cells/widgets.ts';
import { MUTED } from '../../draw/palette.ts';
import type { Kit } from '../ui/kit.ts';
import { centred, columns, inset, rows } from '../ui/regions.ts';
import { drawDailyStrip } from './daily-strip.ts';
import { drawHintBar, hint } from './hint-bar.ts';
import { drawCard } from './lobby-card.ts';
import { drawWordmark, WORDMARK_ROWS } from './wordmark.ts';

/** Beyond these, more room would only make a card emptier. */
const MAX_CARD_ROWS = 28;
const MAX_SHELF_WIDTH = 170;
const TAGLINE_ROW = WORDMARK_ROWS + 1;
const SHELF_ROW = TAGLINE_ROW + 1;
const STRIP_ROWS = 1;

export function drawLobby(surface: CellSurface, lobby: LobbyScreen, kit: Kit): void {
  const page = centred(rows(surface, 0, surface.height - 1), {
    width: MAX_SHELF_WIDTH,
    height: SHELF_ROW + MAX_CARD_ROWS + STRIP_ROWS,
  });
  drawLarge(rows(page, 1, WORDMARK_ROWS), drawWordmark);
  centredText(page, TAGLINE_ROW, lobby.tagline, MUTED);

  const cardWidth = Math.floor(page.width / lobby.cards.length);
  const shelf = centred(rows(page, SHELF_ROW, page.height - SHELF_ROW), {
    width: cardWidth * lobby.cards.length,
    height: MAX_CARD_ROWS + STRIP_ROWS,
  });
  const cards = rows(shelf, 0, shelf.height - STRIP_ROWS);
  lobby.cards.forEach((card, index) => {
    drawCard(columns(cards, index * cardWidth, cardWidth), card, { ...kit, accent: card.listing.accent });
  });
  drawDailyStrip(inset(rows(shelf, cards.height, STRIP_ROWS), 1, 0), lobby.daily, kit);

  drawHintBar(surface, [hint('◄ ►', 'Choose'), hint('Enter', 'Play')], lobby.buttons, kit);
}
