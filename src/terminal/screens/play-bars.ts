// The layout for a field that needs every column: a bar above it and a bar below.
import type { PlayScreen } from '../../cabinet/screen.ts';
import type { Readout } from '../../cartridge/hud.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { rightText } from '../../draw/cells/widgets.ts';
import { INK, LINE, ORANGE, PANEL, TEXT } from '../../draw/palette.ts';
import { drawTightChip } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { columns, rows } from '../ui/regions.ts';
import { drawSpans, type Span, spansWidth } from '../ui/spans.ts';
import {
  drawBarButton,
  effectColour,
  FILE_WIDTH,
  fileLabel,
  hintLine,
  PAUSE_WIDTH,
  pauseLabel,
  timeLeft,
} from './play-parts.ts';
import { meterSpans, readoutLine } from './readouts.ts';

/** Returns the surface of the field. */
export function drawWithBars(surface: CellSurface, play: PlayScreen, kit: Kit): CellSurface {
  const field = rows(surface, 1, surface.height - 2);
  kit.gallery.project(field, play.stage, kit.reducedMotion);
  drawStatusBar(rows(surface, 0), play, kit);
  drawBottomBar(rows(surface, surface.height - 1), play, kit);
  return field;
}

function drawStatusBar(bar: CellSurface, play: PlayScreen, kit: Kit): void {
  bar.clear(PANEL);
  drawBarButton(columns(bar, 0, FILE_WIDTH), play.file, fileLabel(play), PANEL, kit);
  const pauseStart = bar.width - PAUSE_WIDTH;
  drawBarButton(columns(bar, pauseStart), play.pause, pauseLabel(play), LINE, kit);
  const resultStart = rightText(bar, pauseStart - 1, 0, `${play.result.label}: ${play.result.text}`);
  const heading: Span[] = [
    [kit.isUnicode ? '▌' : '|', kit.accent],
    [play.heading, TEXT],
  ];
  drawSpans(
    bar,
    FILE_WIDTH,
    0,
    readoutLine(
      play.isUnranked ? [heading, [['Unranked', ORANGE]]] : [heading],
      [...play.readouts, ...bestOf(play)],
      resultStart - FILE_WIDTH - 2,
    ),
  );
}

function drawBottomBar(bar: CellSurface, play: PlayScreen, kit: Kit): void {
  bar.clear(PANEL);
  let start = 1;
  for (const button of play.buttons) start += drawTightChip(bar, start, button, kit) + 1;
  const room = bar.width - 1 - start;
  const effects = effectLine(play, room, kit);
  const effectsEnd = drawSpans(bar, start, 0, effects);
  const hints = hintLine(play, bar.width - 3 - effectsEnd);
  drawSpans(bar, bar.width - 1 - spansWidth(hints), 0, hints);
}

function bestOf({ best, isUnranked }: PlayScreen): Readout[] {
  return best === undefined || isUnranked ? [] : [{ kind: 'value', label: 'Best', text: best }];
}

/** With names and meters where they fit; otherwise a letter and a time each. */
function effectLine(play: PlayScreen, width: number, kit: Kit): Span[] {
  const lineOf = (isFull: boolean): Span[] =>
    play.effects.flatMap((effect): Span[] => {
      const colour = effectColour(effect, play, kit);
      const words = isFull ? ` ${effect.name} ${timeLeft(effect)}` : ` ${timeLeft(effect)}`;
      const gauge = isFull ? meterSpans(effect.share, colour) : [];
      return [[` ${effect.symbol} `, INK, colour], [words, TEXT], ...gauge, ['  ', TEXT]];
    });
  const full = lineOf(true);
  return spansWidth(full) <= width ? full : lineOf(false);
}
