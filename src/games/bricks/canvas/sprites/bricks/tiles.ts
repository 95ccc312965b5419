// Bricks that are the pixels of a picture: square, even in colour, and with next to nothing on them.
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { svg } from '../../../../../draw/canvas/shapes.ts';
import { css, shade, tint } from '../../../../../draw/colour.ts';
import { WHITE } from '../../../../../draw/palette.ts';
import { ROW } from '../../field.ts';
import { CORNERS, type Finish, type Slab } from './slab.ts';

export const PAINTED: Finish = { cornerRadius: CORNERS.square, body: paintEnamel };
export const GROWN: Finish = { cornerRadius: CORNERS.square, body: paintEnamel, face: paintVeins };

function paintEnamel(painter: Painter, { colour, outline, width }: Slab): void {
  painter.fill(outline, painter.linear(0, 0, 0, ROW, [tint(colour, 0.1), colour, shade(colour, 0.1)]));
  painter.rim(outline, -1.5, -2.5, css(shade(colour, 0.6), 0.45));
  painter.rim(outline, 1.2, 1.6, css(WHITE, 0.38));
  painter.fill(svg(`M4 4H${width - 4}V6Q${width * 0.35} 7 4 12Z`), css(WHITE, 0.1));
}

/** A leaf's, pressed faintly into the enamel. */
function paintVeins(painter: Painter, { colour, width }: Slab): void {
  const reach = width / 2 - 9;
  const veins = svg(`M${-reach} 1H${reach}`);
  for (let x = 4 - reach; x < reach - 8; x += 12) veins.addPath(svg(`M${x + 8} -5l-8 6 8 6`));
  painter.at({ y: 1 }, () => painter.stroke(veins, tint(colour, 0.22), 1.2));
  painter.stroke(veins, shade(colour, 0.2), 1.2);
}
