import type { Button } from '../../cartridge/dialog.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { AMBER, MUTED, PANEL } from '../../draw/palette.ts';
import { drawHintButton } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { rows } from '../ui/regions.ts';
import { drawSpans, type Span, spread } from '../ui/spans.ts';

export function hint(keys: string, label: string): Span[] {
  return [
    [keys, AMBER],
    [` ${label}`, MUTED],
  ];
}

/** The bottom row of a menu screen: how to get about, and then the screen's lesser buttons. */
export function drawHintBar(
  screen: CellSurface,
  hints: readonly Span[][],
  buttons: readonly Button[],
  kit: Kit,
): void {
  const bar = rows(screen, screen.height - 1);
  bar.clear(PANEL);
  let x = drawSpans(bar, 1, 0, spread(hints, bar.width)) + 2;
  for (const button of buttons) x += drawHintButton(bar, x, button, kit) + 1;
}
