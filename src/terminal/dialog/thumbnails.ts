// Levels to choose from, as small pictures in rows.
import type { Thumbnail, Thumbnails } from '../../cartridge/dialog.ts';
import { type CellSurface, textWidth } from '../../draw/cells/surface.ts';
import { centredText, rightText, truncate } from '../../draw/cells/widgets.ts';
import { AMBER, GREEN, INK, LINE, MUTED, PANEL, STEEL, TEXT } from '../../draw/palette.ts';
import { FOCUS_MARK } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { centred, rows } from '../ui/regions.ts';
import type { Piece } from './piece.ts';

/** A column and half a row for each brick of the largest level, and a margin. */
const PICTURE = { width: 16, height: 9 };
const GAP = 2;
/** The picture, the name, the note and a blank row. */
const CARD_ROWS = PICTURE.height + 3;
const DONE_MARK = '✓';

export function thumbnailsPiece({ gameId, thumbnails }: Thumbnails, width: number, kit: Kit): Piece {
  const across = Math.max(1, Math.floor((width + GAP) / (PICTURE.width + GAP)));
  const pitch = Math.floor((width + GAP) / across);
  const topOf = (index: number): number => Math.floor(index / across) * CARD_ROWS;
  const focused = thumbnails.findIndex(({ button }) => button.id === kit.layer.focus);

  const draw = (surface: CellSurface): void => {
    for (const [index, thumbnail] of thumbnails.entries()) {
      const place = { x: (index % across) * pitch, y: topOf(index) };
      drawCard(
        surface.region({ ...place, width: pitch - GAP, height: CARD_ROWS - 1 }),
        gameId,
        thumbnail,
        kit,
      );
    }
  };
  return {
    height: topOf(thumbnails.length - 1) + CARD_ROWS - 1,
    ids: thumbnails.map(({ button }) => button.id),
    focusRows: { top: topOf(Math.max(0, focused)), height: CARD_ROWS - 1 },
    draw,
  };
}

function drawCard(card: CellSurface, gameId: string, thumbnail: Thumbnail, kit: Kit): void {
  const { picture, tag, note, isDone, button } = thumbnail;
  const isFocused = !button.isDisabled && kit.layer.add(card, { id: button.id, press: () => button.press() });
  if (!kit.layer.isInView(card.box)) return;

  const frame = rows(card, 0, PICTURE.height);
  frame.clear(INK);
  if (picture) kit.gallery.artOf(gameId)?.drawPicture(frame, picture);
  else centredText(centred(frame, { width: frame.width, height: 1 }), 0, '?', STEEL);

  const title = rows(card, PICTURE.height);
  const ink = button.isDisabled ? MUTED : TEXT;
  title.clear(isFocused ? TEXT : LINE);
  const lead = `${isFocused ? FOCUS_MARK : ''}${tag ? `${tag} ` : ''}`;
  const nameStart = title.text(0, 0, lead, isFocused ? INK : AMBER);
  title.text(nameStart, 0, truncate(button.label, title.width - nameStart), isFocused ? INK : ink);

  const foot = rows(card, PICTURE.height + 1);
  const mark = isDone ? ` ${DONE_MARK}` : '';
  foot.text(0, 0, truncate(note, foot.width - textWidth(mark)), MUTED, PANEL);
  rightText(foot, foot.width, 0, mark, GREEN);
}
