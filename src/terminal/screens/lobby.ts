import type { LobbyScreen } from '../../cabinet/screen.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText } from '../../draw/cells/widgets.ts';
import { MUTED } from '../../draw/palette.ts';
import type { Kit } from '../ui/kit.ts';
import { drawLarge } from '../ui/lettering.ts';
import { centred, columns, rows } from '../ui/regions.ts';
import { drawHintBar, hint } from './hint-bar.ts';
import { drawCard } from './lobby-card.ts';
import { drawWordmark, WORDMARK_ROWS } from './wordmark.ts';

/** Beyond these, more room would only make a card emptier. */
const MAX_CARD_ROWS = 28;
const MAX_SHELF_WIDTH = 170;
const TAGLINE_ROW = WORDMARK_ROWS + 1;
const SHELF_ROW = TAGLINE_ROW + 1;

export function drawLobby(surface: CellSurface, lobby: LobbyScreen, kit: Kit): void {
  const page = centred(rows(surface, 0, surface.height - 1), {
    width: MAX_SHELF_WIDTH,
    height: SHELF_ROW + MAX_CARD_ROWS,
  });
  drawLarge(rows(page, 1, WORDMARK_ROWS), kit, drawWordmark);
  centredText(page, TAGLINE_ROW, lobby.tagline, MUTED);

  const cardWidth = Math.floor(page.width / lobby.cards.length);
  const shelf = centred(rows(page, SHELF_ROW, page.height - SHELF_ROW), {
    width: cardWidth * lobby.cards.length,
    height: MAX_CARD_ROWS,
  });
  lobby.cards.forEach((card, index) => {
    drawCard(columns(shelf, index * cardWidth, cardWidth), card, { ...kit, accent: card.listing.accent });
  });

  drawHintBar(surface, [hint('◄ ►', 'Choose'), hint('Enter', 'Play')], lobby.buttons, kit);
}
