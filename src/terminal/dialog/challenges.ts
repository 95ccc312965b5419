import type { Challenge, Challenges } from '../../cartridge/dialog.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { rightText, truncate } from '../../draw/cells/widgets.ts';
import { mix } from '../../draw/colour.ts';
import { AMBER, LINE, MUTED, PANEL, TEXT } from '../../draw/palette.ts';
import { chipRowWidth, drawChip, drawChipRow } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { columns, rows } from '../ui/regions.ts';
import type { Piece } from './piece.ts';

const ROWS_PER_CHALLENGE = 2;
/** After the coloured edge and the star. */
const NAME_COLUMN = 4;
/** "Continue (1)" and its padding, so that the buttons line up. */
const PLAY_WIDTH = 18;
const GAP = 2;
const STRIPES = [mix(PANEL, LINE, 0.45), mix(PANEL, LINE, 0.15)];

export function challengesPiece({ challenges }: Challenges, kit: Kit): Piece {
  const draw = (surface: CellSurface): void => {
    for (const [index, challenge] of challenges.entries()) {
      const strip = rows(surface, index * ROWS_PER_CHALLENGE, ROWS_PER_CHALLENGE);
      strip.clear(STRIPES[index % STRIPES.length] ?? PANEL);
      drawChallenge(strip, challenge, { ...kit, accent: challenge.colour });
    }
  };
  const ids = challenges.flatMap(({ play, extras }) => [...extras, play].map(({ id }) => id));
  return { height: challenges.length * ROWS_PER_CHALLENGE, ids, draw };
}

function drawChallenge(strip: CellSurface, { name, note, result, play, extras }: Challenge, kit: Kit): void {
  const playStart = strip.width - PLAY_WIDTH;
  const extrasStart = playStart - GAP - chipRowWidth(extras, kit);
  for (let y = 0; y < ROWS_PER_CHALLENGE; y++) strip.text(0, y, '▌', kit.accent);
  strip.text(2, 0, result === undefined ? '☆' : '★', result === undefined ? MUTED : kit.accent);
  strip.text(NAME_COLUMN, 0, name, TEXT);
  strip.text(NAME_COLUMN, 1, truncate(note, strip.width - NAME_COLUMN), MUTED);
  rightText(strip, extrasStart - GAP, 0, result ?? '', AMBER);
  drawChipRow(rows(strip, 0), extrasStart, extras, kit);
  drawChip(columns(rows(strip, 0), playStart), play, kit);
}
