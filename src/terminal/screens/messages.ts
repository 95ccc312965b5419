// What is said over, or instead of, a screen.
import type { Display } from '../../cabinet/screen.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText, wrap } from '../../draw/cells/widgets.ts';
import { AMBER, CYAN, INK, MUTED, TEXT } from '../../draw/palette.ts';
import type { Size } from '../../engine/geometry.ts';
import { columns, rows } from '../ui/regions.ts';

const MIN_SIZE: Size = { width: 80, height: 24 };

const BADGE_WIDTH = 3;
const BADGES = { plain: [' i ', CYAN], warning: [' ! ', AMBER] } as const;

export function isTooSmall({ width, height }: Size): boolean {
  return width < MIN_SIZE.width || height < MIN_SIZE.height;
}

export function drawTooSmall(surface: CellSurface): void {
  const paragraphs = [
    ['The window is too small', AMBER],
    [
      `Pentacade needs ${MIN_SIZE.width}x${MIN_SIZE.height}; this is ${surface.width}x${surface.height}.`,
      TEXT,
    ],
    ['Enlarge it to go on, or press Ctrl+C to quit.', MUTED],
  ] as const;
  const lines = paragraphs.flatMap(([text, ink]) => wrap(text, surface.width).map((line) => ({ line, ink })));
  const top = Math.max(0, (surface.height - lines.length) >> 1);
  for (const [index, { line, ink }] of lines.entries()) centredText(surface, top + index, line, ink);
}

/** Bars across the foot of the screen, above a game's buttons. In a game without any, more than one row would hide the player, so those go on top. */
export function drawNotices(surface: CellSurface, { notices, screen, dialog }: Display): void {
  const bars = notices.map(({ text, tone }) => ({
    tone,
    lines: wrap(text, surface.width - BADGE_WIDTH - 2),
  }));
  const height = bars.reduce((sum, { lines }) => sum + lines.length, 0);
  const play = screen.kind === 'play' && !dialog ? screen : undefined;
  let y = surface.height - height;
  if (play && play.buttons.length > 0) y -= 1;
  else if (play && height > 1) y = 1;
  for (const { tone, lines } of bars) {
    const [badge, colour] = BADGES[tone];
    const bar = rows(surface, y, lines.length);
    bar.clear(TEXT);
    columns(bar, 0, BADGE_WIDTH).clear(colour);
    bar.text(0, 0, badge, INK);
    for (const [row, line] of lines.entries()) bar.text(BADGE_WIDTH + 1, row, line, INK);
    y += lines.length;
  }
}
