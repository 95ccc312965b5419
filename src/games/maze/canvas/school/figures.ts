// Pieces of the school that are shown by themselves. Each has its origin in the middle of its tile.
import { brushSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { css } from '../../../../draw/colour.ts';
import type { Box } from '../../../../engine/geometry.ts';
import type { Plan } from '../../rules/plans/plan.ts';
import { HALLS } from './looks/halls.ts';
import { EXIT_BOUNDS, paintExit } from './marks.ts';
import { type Paper, Pen } from './pen.ts';
import { SIDE, Survey } from './survey.ts';
import { OVERHANG, paintFront, paintTop } from './walls.ts';

const LONE_WALL: Plan = { name: '', look: 'halls', isDark: false, rows: ['#'] };

function figure(name: string, bounds: Box, paint: (pen: Pen) => void): Sprite {
  const corner = -SIDE / 2;
  return brushSprite(name, { ...bounds, x: bounds.x + corner, y: bounds.y + corner }, (brush) => {
    const paper: Paper = {
      fill: (x, y, width, height, colour, opacity) => brush.rect(x, y, width, height, css(colour, opacity)),
    };
    paint(new Pen(paper, corner, corner));
  });
}

export const EXIT_FIGURE = figure('exit', EXIT_BOUNDS, paintExit);

export const WALL_FIGURE = figure(
  'wall',
  { x: 0, y: -OVERHANG, width: SIDE, height: SIDE + OVERHANG },
  (pen) => {
    paintFront(pen, SIDE, HALLS.corridor, true);
    paintTop(pen, new Survey(LONE_WALL), 0, 0, HALLS.wallTop);
  },
);
