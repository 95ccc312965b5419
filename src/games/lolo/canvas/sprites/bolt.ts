import { svg } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { css, shade, tint } from '../../../../draw/colour.ts';
import { AMBER, WHITE } from '../../../../draw/palette.ts';
import { createRandom, randomBetween } from '../../../../engine/random.ts';

const ZIGZAG = { rise: 30, reach: 22 };
const FORK_EVERY = 3;

/** The sign of lightning, as tall as a tile. */
export const BOLT_SIGN: Sprite = {
  key: 'bolt sign',
  bounds: around(24, 34),
  paint(painter) {
    const sign = svg('M8-27L-18 5H-3L-8 27L18-7H3Z');
    painter.at({ y: 1.5 }, () => painter.stroke(sign, shade(AMBER, 0.85), 9));
    const gold = painter.linear(-10, -27, 10, 27, [tint(AMBER, 0.8), AMBER, shade(AMBER, 0.15)]);
    painter.stroke(sign, gold, 3);
    painter.fill(sign, gold);
    painter.stroke(svg('M3-19L-12 0'), css(WHITE, 0.85), 2);
  },
};

/** A stroke that comes down from so high to the origin. Each `shape` takes another way. */
export function boltSprite(height: number, shape: number): Sprite {
  return {
    key: `bolt ${height} ${shape}`,
    bounds: { x: -80, y: -height - ZIGZAG.rise - 20, width: 160, height: height + ZIGZAG.rise + 40 },
    paint(painter) {
      const random = createRandom(shape);
      let trunk = 'M0 0';
      let forks = '';
      for (let kink = 1; (kink - 1) * ZIGZAG.rise < height; kink++) {
        const side = (kink + shape) % 2 === 0 ? 1 : -1;
        const x = side * randomBetween(random, 0.2, 1) * ZIGZAG.reach;
        const y = -(kink - randomBetween(random, 0, 0.5)) * ZIGZAG.rise;
        trunk += `L${x} ${y}`;
        if (kink % FORK_EVERY === 0) forks += `M${x} ${y}l${side * 22} 12l${side * -3} 17l${side * 22} 19`;
      }
      const strands = [
        { path: svg(forks), width: 2 },
        { path: svg(trunk), width: 6 },
      ];
      for (const { path, width } of strands) {
        painter.stroke(path, css(AMBER, 0.16), width * 3 + 12);
        painter.stroke(path, css(AMBER, 0.3), width * 2 + 6);
        painter.stroke(path, AMBER, width + 4);
        painter.stroke(path, WHITE, width);
      }
    },
  };
}
