// The play screen, in the two layouts that a game's art may ask for.
import type { EffectChip, PlayScreen } from '../../cabinet/screen.ts';
import type { Button } from '../../cartridge/dialog.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText, meter, rightText, truncate } from '../../draw/cells/widgets.ts';
import type { Colour } from '../../draw/colour.ts';
import { AMBER, INK, LINE, MUTED, ORANGE, PANEL, STEEL, TEXT } from '../../draw/palette.ts';
import { clamp } from '../../engine/geometry.ts';
import { chipRowWidth, drawChipRow } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { columns, rows } from '../ui/regions.ts';
import { centreSpans, drawSpans, type Span, spansWidth, spread } from '../ui/spans.ts';
import { hint } from './hint-bar.ts';
import { labelled, meterSpans, readoutLine, resultSpans } from './readouts.ts';

const MARGIN_WIDTH = 8;
const FILE_LABEL = ' File ▼ ';
const PAUSE_LABEL = ' ┃┃ ';
const FIRST_EFFECT_ROW = 6;
/** An effect in the margin: its letter and time, its name, a meter, and a gap. */
const EFFECT_ROWS = 4;
const BLINKS_PER_SECOND = 3;
/** How far down the field a prompt stands: clear of the action above and the player below. */
const PROMPT_DEPTH = 0.7;

/** Returns the surface of the game's field. */
export function drawPlay(surface: CellSurface, play: PlayScreen, kit: Kit): CellSurface {
  const hasMargin = kit.gallery.artOf(play.listing.id)?.layout === 'margin';
  const field = hasMargin ? drawWithMargin(surface, play, kit) : drawWithBars(surface, play, kit);
  if (play.prompt)
    centredText(field, Math.floor(field.height * PROMPT_DEPTH), ` ${play.prompt} `, TEXT, LINE);
  return field;
}

function drawWithMargin(surface: CellSurface, play: PlayScreen, kit: Kit): CellSurface {
  const main = columns(surface, 0, surface.width - MARGIN_WIDTH);
  const field = rows(main, 1, main.height - 1);
  kit.gallery.project(field, play.stage);

  const status = rows(main, 0);
  status.clear(LINE);
  drawSpans(status, 2, 0, readoutLine([resultSpans(play)], play.readouts, status.width - 3));
  drawMargin(columns(surface, main.width), play, kit);

  const foot = rows(field, field.height - 1);
  drawChipRow(foot, 1, play.buttons, kit);
  const rest = columns(foot, chipRowWidth(play.buttons, kit));
  centreSpans(rest, 0, hintLine(play, rest.width - 2));
  return field;
}

function drawMargin(margin: CellSurface, play: PlayScreen, kit: Kit): void {
  margin.clear(PANEL);
  drawBarButton(rows(margin, 0), play.file, FILE_LABEL, PANEL, kit);
  margin.text(1, 2, 'BEST', MUTED);
  margin.text(1, 3, truncate(play.best ?? '-', MARGIN_WIDTH - 1), AMBER);
  if (play.isUnranked) margin.text(0, 4, 'Unranked', ORANGE);

  const pause = margin.region({ x: 1, y: margin.height - 3, width: MARGIN_WIDTH - 2, height: 2 });
  drawBarButton(pause, play.pause, PAUSE_LABEL, LINE, kit);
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

function drawWithBars(surface: CellSurface, play: PlayScreen, kit: Kit): CellSurface {
  const field = rows(surface, 1, surface.height - 2);
  kit.gallery.project(field, play.stage);
  drawStatusBar(rows(surface, 0), play, kit);
  drawBottomBar(rows(surface, surface.height - 1), play, kit);
  return field;
}

function drawStatusBar(bar: CellSurface, play: PlayScreen, kit: Kit): void {
  bar.clear(PANEL);
  drawBarButton(columns(bar, 0, FILE_LABEL.length), play.file, FILE_LABEL, PANEL, kit);
  const pauseStart = bar.width - PAUSE_LABEL.length;
  drawBarButton(columns(bar, pauseStart), play.pause, PAUSE_LABEL, LINE, kit);
  const resultStart = rightText(bar, pauseStart - 1, 0, `${play.result.label}: ${play.result.text}`);
  const heading: Span[] = [
    ['▌', kit.accent],
    [play.heading, TEXT],
  ];
  drawSpans(
    bar,
    FILE_LABEL.length,
    0,
    readoutLine([heading], play.readouts, resultStart - FILE_LABEL.length - 2),
  );
}

function drawBottomBar(bar: CellSurface, play: PlayScreen, kit: Kit): void {
  bar.clear(PANEL);
  drawChipRow(bar, 1, play.buttons, kit);
  const start = chipRowWidth(play.buttons, kit) + (play.buttons.length > 0 ? 3 : 1);
  const room = bar.width - 1 - start;
  const effects = effectLine(play, room, kit);
  const effectsEnd = drawSpans(bar, start, 0, effects);
  const hints = hintLine(play, bar.width - 3 - effectsEnd);
  const tail = hints.length > 0 ? hints : spread(standing(play), bar.width - 3 - effectsEnd);
  drawSpans(bar, bar.width - 1 - spansWidth(tail), 0, tail);
}

function standing({ best, isUnranked }: PlayScreen): Span[][] {
  if (isUnranked) return [[['Unranked', ORANGE]]];
  return best === undefined ? [] : [labelled('Best', best, AMBER)];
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

function hintLine({ hints }: PlayScreen, width: number): Span[] {
  const unused = hints.filter(({ isNew }) => isNew).map(({ keys, label }) => hint(keys.join(' '), label));
  return spread(unused, width);
}

/** The mark warns where a blink cannot: without colour, or with motion reduced. */
function timeLeft({ secondsLeft, isEnding }: EffectChip): string {
  return `${isEnding ? '!' : ''}${secondsLeft}s`;
}

function effectColour(effect: EffectChip, { stage }: PlayScreen, kit: Kit): Colour {
  const isOff = (stage.seconds * BLINKS_PER_SECOND) % 1 >= 0.5;
  return effect.isEnding && isOff && !kit.reducedMotion ? STEEL : effect.colour;
}

function drawBarButton(surface: CellSurface, button: Button, label: string, paper: Colour, kit: Kit): void {
  const isPointedAt = kit.layer.add(surface, { id: button.id, press: () => button.press() });
  const face = rows(surface, 0);
  face.clear(isPointedAt ? kit.accent : paper);
  centredText(face, 0, label, isPointedAt ? INK : TEXT);
}
