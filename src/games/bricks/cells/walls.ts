import { DOTS_PER_CELL, fillDots } from '../../../draw/cells/dots.ts';
import { drawLettering, letteringWidth, SMALL_FONT } from '../../../draw/cells/font.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Colour } from '../../../draw/colour.ts';
import { LINE, PANEL, STEEL } from '../../../draw/palette.ts';
import type { Box } from '../../../engine/geometry.ts';
import { WALL_THICKNESS } from '../rules/board.ts';
import type { Scene } from './scene.ts';

const MARQUEE = { text: 'Brick Breaker', font: SMALL_FONT, bands: [0x3a4270, LINE] } as const;

type Side = 'left' | 'right';

/** The space between the walls, in dots. */
export function interiorOf({ projection }: Scene): Box {
  const { width, height } = projection.board;
  const corner = { x: WALL_THICKNESS, y: WALL_THICKNESS };
  return projection.dotsOf({ ...corner, width: width - 2 * WALL_THICKNESS, height: height - WALL_THICKNESS });
}

/** The face is a character, so that a wall shows without colour too. */
export function drawWallCell(scene: Scene, side: Side, row: number, face: Colour, body: Colour): void {
  const { x, width } = interiorOf(scene);
  scene.surface.put(side === 'left' ? x - 1 : x + width, row, '┃', face, body);
}

/** Covers all that lies outside the board, and so also trims the debris that flew there. */
export function drawWalls(scene: Scene, face: Colour = STEEL): void {
  const { surface } = scene;
  const { x, y, width } = interiorOf(scene);
  const ceilingRow = Math.floor(y / DOTS_PER_CELL) - 1;
  surface.fill({ x: 0, y: 0, width: x, height: surface.height }, PANEL);
  surface.fill({ x: x + width, y: 0, width: surface.width - x - width, height: surface.height }, PANEL);
  surface.fill({ x, y: 0, width, height: ceilingRow }, PANEL);
  drawMarquee(surface.region({ x, y: 0, width, height: ceilingRow }));
  fillDots(surface, { x, y: y - 1, width, height: 1 }, LINE);
  surface.text(x - 1, ceilingRow, `┏${'━'.repeat(width)}┓`, face, LINE);
  for (let row = Math.max(0, ceilingRow + 1); row < surface.height; row++) {
    drawWallCell(scene, 'left', row, face, LINE);
    drawWallCell(scene, 'right', row, face, LINE);
  }
}

/** Dresses the room that is left over a board, where there is enough. */
function drawMarquee(room: CellSurface): void {
  const spareColumns = room.width - letteringWidth(MARQUEE.text, MARQUEE);
  const spareDots = room.height * DOTS_PER_CELL - MARQUEE.font.height;
  if (spareColumns < 0 || spareDots < DOTS_PER_CELL) return;
  drawLettering(room, MARQUEE.text, { x: spareColumns >> 1, y: spareDots >> 1 }, MARQUEE);
}
