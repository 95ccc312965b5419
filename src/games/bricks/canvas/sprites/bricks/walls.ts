// The three walls. They are darker and duller than any brick that is there to be broken.
import { glow } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { box, oval, svg } from '../../../../../draw/canvas/shapes.ts';
import { ORIGIN } from '../../../../../draw/canvas/sprite.ts';
import { css, shade, tint } from '../../../../../draw/colour.ts';
import { INK, WHITE } from '../../../../../draw/palette.ts';
import { ROW } from '../../field.ts';
import { CORNERS, type Finish, type Slab } from './slab.ts';

const STONES_PER_COURSE = 3;
/** How much each stone is lightened, in turn. */
const WEATHERING = [0.1, 0, 0.16, 0.04];

export const MASONRY: Finish = { cornerRadius: CORNERS.square, body: paintStones };
export const WHIRLING: Finish = { cornerRadius: CORNERS.square, body: paintStones, face: paintWhirl };
export const GIRDER: Finish = { cornerRadius: CORNERS.square, body: paintGirder };

/** Two courses in a running bond, which carries on into the next wall. */
function paintStones(painter: Painter, { colour, outline, width }: Slab): void {
  const length = width / STONES_PER_COURSE;
  painter.fill(outline, shade(colour, 0.68));
  for (const course of [0, 1]) {
    for (let stone = 0; stone <= STONES_PER_COURSE; stone++) {
      const face = box((stone - course / 2) * length + 1, 2 + course * 12.5, length - 2, 11, 2);
      painter.fill(face, tint(colour, WEATHERING[(stone + course * 3) % WEATHERING.length] ?? 0));
      painter.rim(face, -1, -2, shade(colour, 0.35));
      painter.rim(face, 1, 1.2, css(WHITE, 0.25));
    }
  }
}

function paintWhirl(painter: Painter, { colour }: Slab): void {
  painter.at({ y: 1 }, () => {
    painter.fill(oval(0, 0, 16, 12.5), shade(colour, 0.82));
    glow(painter, ORIGIN, 24, colour, 0.6);
    const whirl = svg('M0 0a2.6 2.2 0 0 1 5 0a5.5 4.6 0 0 1-11 0a8.5 7 0 0 1 17 0a11 8.5 0 0 1-11 8.5');
    painter.stroke(whirl, tint(colour, 0.8), 2);
  });
}

function paintGirder(painter: Painter, { colour, outline, width }: Slab): void {
  const half = width / 2;
  painter.fill(outline, INK);
  const braces = svg(`M3 4L${half} 24L${width - 3} 4M3 24L${half} 4L${width - 3} 24`);
  painter.at({ y: 1.5 }, () => painter.stroke(braces, shade(colour, 0.3), 4));
  painter.stroke(braces, tint(colour, 0.2), 3.2);
  const frame = box(1, 1, width - 2, ROW - 2);
  frame.addPath(box(5, 5.5, width - 10, ROW - 11, 1));
  painter.fill(frame, painter.linear(0, 0, 0, ROW, [tint(colour, 0.36), tint(colour, 0.08)]));
  painter.rim(outline, -1, -1.5, shade(colour, 0.6));
  painter.rim(outline, 1, 1.2, css(WHITE, 0.35));
  painter.fill(oval(half, 3.5, 1.5), tint(colour, 0.7));
  painter.fill(oval(half, ROW - 4, 1.5), tint(colour, 0.5));
}
