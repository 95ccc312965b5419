import type { Figure } from '../../../cartridge/picture.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { centredText } from '../../../draw/cells/widgets.ts';
import { AMBER, INK } from '../../../draw/palette.ts';
import { tileOfFigure } from '../look.ts';
import type { Tile } from '../rules/grid.ts';
import { drawGoal } from './header.ts';
import { labelOf } from './label.ts';
import { paintOf, type Standing } from './paint.ts';
import { CHIP_COLUMNS, chipText } from './tile.ts';

export const FIGURE_COLUMNS = 7;

const SAMPLES = { linked: [2, 1], loose: [1, 1], goal: [3, 10] } as const satisfies Record<string, Tile>;

/** On one row, as it looks in play. */
export function drawFigure(surface: CellSurface, figure: Figure): void {
  const y = surface.height >> 1;
  const draw = (text: string, tile: Tile, standing: Standing): void => {
    const { ink, face } = paintOf(tile, standing);
    centredText(surface, y, text, ink, face);
  };
  const named = tileOfFigure(figure);
  if (named) {
    draw(chipText(named.tile, named.numbered, surface.width), named.tile, 'linked');
  } else if (figure === 'linked') {
    const shape = labelOf(SAMPLES.linked, false, 1);
    draw(` ${shape} ${shape} ${shape} `, SAMPLES.linked, 'linked');
  } else if (figure === 'loose') {
    draw(chipText(SAMPLES.loose, false, CHIP_COLUMNS), SAMPLES.loose, 'loose');
  } else if (figure === 'goal') {
    drawGoal(surface, (surface.width - CHIP_COLUMNS) >> 1, y, { tile: SAMPLES.goal, isCleared: false });
  } else if (figure === 'lightning') {
    centredText(surface, y, '  !  ', INK, AMBER);
  }
}
