// The max tile is the one character on the board: a smiling star on a sunburst.
import { sparkle } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, oval, star, svg } from '../../../../draw/canvas/shapes.ts';
import { css } from '../../../../draw/colour.ts';
import { AMBER, CORAL, WHITE } from '../../../../draw/palette.ts';

/** It beams when it is linked with others, and so can be joined. */
export type Mood = 'smiling' | 'blinking' | 'beaming';

const FEATURES = 0x4a1a10;

function paintEye(painter: Painter, mood: Mood): void {
  if (mood === 'smiling') {
    painter.fill(oval(0, 0, 2.6, 3.8), FEATURES);
    painter.fill(oval(-0.8, -1.5, 1), WHITE);
  } else {
    painter.stroke(svg(mood === 'beaming' ? 'M-3 1.5Q0-4 3 1.5' : 'M-3 0Q0 2.5 3 0'), FEATURES, 2);
  }
}

/** About 30 from its middle to a tip. */
export function paintStar(painter: Painter, mood: Mood): void {
  const body = star(0, 0, 27, 15, 5);
  const gold = painter.linear(-14, -26, 14, 26, [0xfff6c8, 0xffd75e, 0xffab2e]);
  painter.at({ y: 1.5 }, () => painter.stroke(body, 0x7a2c0c, 11.5));
  painter.stroke(body, gold, 8);
  painter.fill(body, gold);
  painter.stroke(svg('M-1-25L-6-16'), WHITE, 2.5);
  for (const side of [-1, 1]) {
    painter.at({ x: side * 7, y: -2 }, () => paintEye(painter, mood));
    painter.fill(oval(side * 13, 4, 3.4, 2.2), css(CORAL, 0.7));
  }
  const mouth = svg(mood === 'beaming' ? 'M-6 3H6A6 7.5 0 0 1-6 3Z' : 'M-4.5 4H4.5A4.5 5 0 0 1-4.5 4Z');
  painter.fill(mouth, FEATURES);
  painter.inside(mouth, () => painter.fill(oval(0, 11, 4, 3.5), CORAL));
}

export function paintMaxTile(painter: Painter, mood: Mood): void {
  const plate = box(-31, -31, 62, 65, 17);
  painter.fill(plate, painter.radial(0, 0, 44, [0xff9a3c, 0xa8431f, 0x5c1f2a]));
  painter.inside(plate, () => painter.fill(star(0, 0, 70, 14, 12), css(AMBER, 0.22)));
  painter.stroke(plate, AMBER, 2);
  painter.at({ y: 2, scale: 0.94 }, () => paintStar(painter, mood));
  sparkle(painter, { x: 25, y: -25 }, 8, AMBER);
}
