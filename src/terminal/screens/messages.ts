// What is said over, or instead of, a screen.
import type { Notice } from '../../cabinet/screen.ts';
import { type CellSurface, textWidth } from '../../draw/cells/surface.ts';
import { centredText, wrap } from '../../draw/cells/widgets.ts';
import { AMBER, CYAN, INK, MUTED, TEXT } from '../../draw/palette.ts';
import type { Size } from '../../engine/geometry.ts';

const MIN_SIZE: Size = { width: 80, height: 24 };

const MAX_NOTICE_WIDTH = 64;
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

/** Stacked under the top row, away from where a player's eyes and hands are. */
export function drawNotices(surface: CellSurface, notices: readonly Notice[]): void {
  let y = 1;
  for (const { text, tone } of notices) {
    const [badge, colour] = BADGES[tone];
    const lines = wrap(text, MAX_NOTICE_WIDTH);
    const width = Math.max(...lines.map(textWidth)) + 2;
    const x = (surface.width - badge.length - width) >> 1;
    surface.fill({ x, y, width: badge.length, height: lines.length }, colour);
    surface.fill({ x: x + badge.length, y, width, height: lines.length }, TEXT);
    surface.text(x, y, badge, INK);
    for (const line of lines) surface.text(x + badge.length + 1, y++, line, INK);
  }
}
