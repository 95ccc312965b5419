// A logo of two words, one over the other.
import { DOTS_PER_CELL } from './dots.ts';
import { drawLettering, type Lettering, letteringWidth } from './font.ts';
import type { CellSurface } from './surface.ts';

type Pair<Item> = readonly [top: Item, bottom: Item];

/** Centred, in the first of the sizes that fits, or else the last. */
export function drawWordmark(
  surface: CellSurface,
  [topWord, bottomWord]: Pair<string>,
  sizes: readonly Pair<Lettering>[],
): void {
  const dots = surface.height * DOTS_PER_CELL;
  const fits = ([top, bottom]: Pair<Lettering>): boolean =>
    Math.max(letteringWidth(topWord, top), letteringWidth(bottomWord, bottom)) <= surface.width &&
    heightOf(top, bottom) <= dots;
  const size = sizes.find(fits) ?? sizes.at(-1);
  if (!size) return;
  const [top, bottom] = size;
  // Where it is a tight fit, the last shadow is cut off and not the first letters.
  const y = Math.max(0, (dots - heightOf(top, bottom)) >> 1);
  drawWord(surface, topWord, y, top);
  drawWord(surface, bottomWord, y + lineDots(top), bottom);
}

/** With its shadow and a dot of air. */
function lineDots({ font, scale = 1 }: Lettering): number {
  return font.height * scale + 2;
}

function heightOf(top: Lettering, bottom: Lettering): number {
  return lineDots(top) + lineDots(bottom) - 1;
}

function drawWord(surface: CellSurface, word: string, y: number, style: Lettering): void {
  drawLettering(surface, word, { x: (surface.width - letteringWidth(word, style)) >> 1, y }, style);
}
