import type { CanvasSurface } from '../../../cartridge/art.ts';
import { box } from '../../../draw/canvas/shapes.ts';
import { paintBackdrop } from '../../../draw/canvas/sprite.ts';
import { css } from '../../../draw/colour.ts';
import { INK } from '../../../draw/palette.ts';
import type { BrickKind } from '../rules/brick-kinds.ts';
import { brickSprite } from './sprites/brick.ts';
import { paintSky } from './sprites/sky.ts';

const DIMMING = 0.3;

/** Bricks adrift at the edges, clear of the menu. Places are shares of the surface. */
const ADRIFT: readonly { kind: BrickKind; x: number; y: number; scale: number; turn: number }[] = [
  { kind: '3', x: -0.03, y: 0.46, scale: 1.7, turn: -0.4 },
  { kind: '2', x: 0.47, y: 0.01, scale: 1, turn: 0.35 },
  { kind: '5', x: 0.95, y: 0.14, scale: 1.4, turn: 0.5 },
  { kind: '1', x: 0.94, y: 0.9, scale: 1.9, turn: -0.5 },
  { kind: '6', x: 0.01, y: 0.87, scale: 1.2, turn: 0.3 },
];

export function drawBackdrop(surface: CanvasSurface): void {
  paintBackdrop(surface, (painter, { width, height }) => {
    paintSky(painter, { width, height }, 'level-1');
    for (const { kind, x, y, ...pose } of ADRIFT) {
      painter.at({ x: x * width, y: y * height, ...pose }, () => {
        const brick = brickSprite({ kind, width: 70 });
        brick.paint(painter);
        painter.fill(box(0.5, 0.5, 69, 27, 5), css(0x131534, 0.62));
      });
    }
    painter.fill(box(0, 0, width, height), css(INK, DIMMING));
  });
}
