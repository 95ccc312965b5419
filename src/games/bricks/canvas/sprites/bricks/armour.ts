// Steel, which has a bolt for each hit that it can still take, and the brick that hides it.
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { box, oval, star, svg } from '../../../../../draw/canvas/shapes.ts';
import { css, shade, tint } from '../../../../../draw/colour.ts';
import { WHITE } from '../../../../../draw/palette.ts';
import { ROW } from '../../field.ts';
import { CORNERS, type Finish, pipPlaces, type Slab } from './slab.ts';

const BOLT = { gap: 17, radius: 6.4 };
const DASHES = [5, 5];
const HAZE = 0xb9c8ff;

export const BOLTED: Finish = { cornerRadius: CORNERS.square, body: paintPlate, face: paintBolts };
/** How an invisible brick is shown where it must be seen: in legends, pictures and the editor. */
export const UNSEEN: Finish = {
  cornerRadius: CORNERS.round,
  body: paintDashes,
  face: paintShutEye,
  isHollow: true,
};

function paintPlate(painter: Painter, { colour, outline, width }: Slab): void {
  const sheen = [tint(colour, 0.45), colour, shade(colour, 0.22), colour, shade(colour, 0.3)];
  painter.fill(outline, painter.linear(0, 0, 6, ROW + 2, sheen));
  painter.fill(svg(`M${width * 0.2} 1h9l-10 26h-9ZM${width * 0.2 + 12} 1h3l-10 26h-3Z`), css(WHITE, 0.18));
  painter.rim(outline, -2.5, -3.5, css(shade(colour, 0.75), 0.75));
  painter.rim(outline, 2, 2, css(WHITE, 0.7));
}

function paintBolts(painter: Painter, slab: Slab): void {
  const { colour } = slab;
  // A six-pointed star with its hollows on its sides is a hexagon.
  const head = star(0, 0, BOLT.radius, BOLT.radius * Math.cos(Math.PI / 6), 6);
  for (const x of pipPlaces(slab, BOLT.gap)) {
    painter.at({ x, y: 0.5 }, () => {
      painter.stroke(head, shade(colour, 0.8), 2.6);
      painter.fill(head, painter.linear(-4, -5, 4, 6, [WHITE, tint(colour, 0.55), colour]));
      painter.fill(oval(0, 0, 2.2), shade(colour, 0.7));
    });
  }
}

function paintDashes(painter: Painter, { outline, width }: Slab): void {
  painter.fill(outline, css(HAZE, 0.12));
  painter.at({}, () => {
    painter.context.setLineDash(DASHES);
    painter.stroke(box(2, 2, width - 4, ROW - 4, CORNERS.round), css(HAZE, 0.85), 1.8);
  });
}

function paintShutEye(painter: Painter): void {
  painter.stroke(svg('M-11-3Q0 8 11-3M0 3v4.5M-5.5 1.5l-2 4M5.5 1.5l2 4'), HAZE, 1.8);
}
