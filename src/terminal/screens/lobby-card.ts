import type { LobbyCard } from '../../cabinet/screen.ts';
import type { Button } from '../../cartridge/dialog.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { outline, truncate, wrap } from '../../draw/cells/widgets.ts';
import { type Colour, mix } from '../../draw/colour.ts';
import { INK, MUTED, PANEL, TEXT } from '../../draw/palette.ts';
import { drawMenuButton } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { inset, rows, whole } from '../ui/regions.ts';
import { drawSpans, type Span, spansWidth } from '../ui/spans.ts';

/** Under a card's preview: a rule, two rows for the name, the best result, and two buttons. */
const CAPTION_ROWS = 6;
const NO_BEST = 'No best yet';

/** Fills the surface but for its outermost cells, which hold the frame of the chosen card. */
export function drawCard(surface: CellSurface, card: LobbyCard, kit: Kit): void {
  const isChosen = buttonsOf(card).some((button) => button.id === kit.layer.focus);
  const face = inset(surface, 1, 1);
  if (isChosen) outline(surface, whole(surface), TEXT, 'heavy');
  kit.layer.add(face, { id: card.open.id, isMouseOnly: true, press: () => card.open.press() });
  drawFace(face, card, mix(PANEL, kit.accent, isChosen ? 0.18 : 0.06), kit);
}

function buttonsOf({ open, resume }: LobbyCard): Button[] {
  return resume ? [resume, open] : [open];
}

/** A narrow card has fewer words. */
function bestSpans({ best, listing }: LobbyCard, room: number): Span[] {
  if (best === undefined) return [[NO_BEST.length <= room ? NO_BEST : 'No best', MUTED]];
  const result: Span = [best, listing.accent];
  const captioned: Span[] = [['Best ', MUTED], result];
  return spansWidth(captioned) <= room ? captioned : [result];
}

function drawPreview(surface: CellSurface, { preview }: LobbyCard, kit: Kit): void {
  surface.clear(INK);
  if (preview) kit.gallery.project(surface, preview, kit.reducedMotion);
}

/** They end on the surface's last row. */
function drawButtons(surface: CellSurface, card: LobbyCard, kit: Kit): void {
  const buttons = buttonsOf(card);
  buttons.forEach((button, index) => {
    drawMenuButton(rows(surface, surface.height - buttons.length + index), button, kit);
  });
}

function drawFace(face: CellSurface, card: LobbyCard, paper: Colour, kit: Kit): void {
  face.clear(paper);
  drawPreview(rows(face, 0, face.height - CAPTION_ROWS), card, kit);
  const caption = rows(face, face.height - CAPTION_ROWS, CAPTION_ROWS);
  caption.text(0, 0, '▔'.repeat(caption.width), kit.accent);
  const room = caption.width - 2;
  const [name = '', rest] = wrap(card.listing.name.toUpperCase(), room);
  const { blurb } = card.listing;
  caption.text(1, 1, name);
  if (rest !== undefined) caption.text(1, 2, rest);
  else if (truncate(blurb, room) === blurb) caption.text(1, 2, blurb, MUTED);
  drawSpans(caption, 1, 3, bestSpans(card, room));
  drawButtons(caption, card, kit);
}
