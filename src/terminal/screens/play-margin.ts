// The layout for a field that needs every row: readouts along the top, and the rest down the right.
import type { PlayScreen } from '../../cabinet/screen.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText, meter, rightText, truncate } from '../../draw/cells/widgets.ts';
import { AMBER, INK, LINE, MUTED, ORANGE, PANEL, TEXT } from '../../draw/palette.ts';
import { clamp } from '../../engine/geometry.ts';
import { chipRowWidth, drawChipRow } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { columns, rows } from '../ui/regions.ts';
import { centreSpans, drawSpans, type Span } from '../ui/spans.ts';
import { drawBarButton, effectColour, fileLabel, hintLine, pauseLabel, timeLeft } from './play-parts.ts';
import { readoutLine, resultSpans } from './readouts.ts';

const MARGIN_WIDTH = 8;
const FIRST_EFFECT_ROW = 6;
/** An effect's letter and time, its name, a meter, and a gap. */
const EFFECT_ROWS = 4;

/** Returns the surface of the field. */
export function drawWithMargin(surface: CellSurface, play: PlayScreen, kit: Kit): CellSurface {
  const main = columns(surface, 0, surface.width - MARGIN_WIDTH);
  const field = rows(main, 1, main.height - 1);
  kit.gallery.project(field, play.stage, kit.reducedMotion);

  const status = rows(main, 0);
  status.clear(LINE);
  drawSpans(status, 2, 0, readoutLine([resultSpans(play)], play.readouts, status.width - 3));
  drawMargin(columns(surface, main.width), play, kit);

  const foot = rows(field, field.height - 1);
  const rest = columns(foot, chipRowWidth(play.buttons, kit));
  // A prompt that goes with a button stays through play, so it stands here and not over the field.
  const offer = play.buttons.length > 0 && play.prompt;
  const hints: Span[] = offer ? [[truncate(offer, rest.width), TEXT]] : hintLine(play, rest.width - 2);
  // A bar of their own, since the field may have walls anywhere in this row.
  if (hints.length > 0) foot.clear(PANEL);
  drawChipRow(foot, 1, play.buttons, kit);
  centreSpans(rest, 0, hints);
  return field;
}

function drawMargin(margin: CellSurface, play: PlayScreen, kit: Kit): void {
  margin.clear(PANEL);
  drawBarButton(rows(margin, 0), play.file, fileLabel(play), PANEL, kit);
  if (play.isDaily) margin.text(0, 1, ' DAILY  ', INK, AMBER);
  if (play.isUnranked) {
    margin.text(1, 2, 'Not', ORANGE);
    margin.text(1, 3, 'ranked', ORANGE);
  } else if (play.transport) {
    margin.text(1, 2, 'REPLAY', MUTED);
  } else {
    margin.text(1, 2, 'BEST', MUTED);
    margin.text(1, 3, truncate(play.best ?? '-', MARGIN_WIDTH - 1), AMBER);
  }

  const pause = margin.region({ x: 1, y: margin.height - 3, width: MARGIN_WIDTH - 2, height: 2 });
  drawBarButton(pause, play.pause, pauseLabel(play), LINE, kit);
  centredText(pause, 1, play.pause.label, MUTED);

  const room = margin.height - 3 - FIRST_EFFECT_ROW;
  const pitch = clamp(Math.floor(room / play.effects.length), 1, EFFECT_ROWS);
  play.effects.forEach((effect, index) => {
    const chip = rows(margin, FIRST_EFFECT_ROW + index * pitch, pitch);
    const colour = effectColour(effect, play, kit);
    drawSpans(chip, 0, 0, [
      ['▐', colour],
      [effect.symbol, INK, colour],
      ['▌', colour],
    ]);
    rightText(chip, MARGIN_WIDTH - 1, 0, timeLeft(effect));
    chip.text(1, 1, effect.shortName, MUTED);
    meter(chip, { x: 1, y: 2, width: MARGIN_WIDTH - 2 }, effect.share, colour);
  });
}
