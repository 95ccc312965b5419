// The help that comes when the last bricks will not fall.
import { glow } from '../../../../draw/canvas/light.ts';
import { box, oval, svg } from '../../../../draw/canvas/shapes.ts';
import { around, ORIGIN, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { css, tint } from '../../../../draw/colour.ts';
import { INK, WHITE } from '../../../../draw/palette.ts';
import { createRandom, randomBetween } from '../../../../engine/random.ts';
import { ROW } from '../field.ts';

export const LIGHTNING_YELLOW = 0xffef7a;

const KINK = { length: 24, least: 4, most: 17 };
const KINKS_A_FORK = 3;

/** Brackets about the middle of the brick that is to be struck. */
export function sightsSprite(width: number): Sprite {
  const x = width / 2 + 4;
  const y = ROW / 2 + 4;
  return {
    key: `sights ${width}`,
    bounds: around(x + 10, y + 10),
    paint(painter) {
      painter.fill(box(-x, -y, 2 * x, 2 * y, 4), css(LIGHTNING_YELLOW, 0.16));
      const corners = [-1, 1].flatMap((across) =>
        [-1, 1].map((down) => `M${across * (x - 12)} ${down * y}H${across * x}V${down * (y - 10)}`),
      );
      const brackets = svg(corners.join(''));
      painter.stroke(brackets, INK, 6);
      painter.halo(LIGHTNING_YELLOW, 7, () => painter.stroke(brackets, LIGHTNING_YELLOW, 3));
    },
  };
}

/** It gathers on the top wall, over the brick. */
export const THUNDERCLOUD: Sprite = {
  key: 'thundercloud',
  bounds: around(48, 44),
  paint(painter) {
    glow(painter, { x: 0, y: 8 }, 36, LIGHTNING_YELLOW, 0.5);
    const bolt = svg('M-3 6l-6 15h7l-3 13 14-19h-8l5-9Z');
    painter.stroke(bolt, INK, 3);
    painter.fill(bolt, LIGHTNING_YELLOW);
    const cloud = svg('M-26 11a10 10 0 0 1-1-20a15 15 0 0 1 26-6a13 13 0 0 1 22 5a10.5 10.5 0 0 1 5 21Z');
    painter.stroke(cloud, INK, 4);
    painter.fill(cloud, painter.linear(0, -20, 0, 11, [0xc9d0f2, 0x737cad]));
    painter.rim(cloud, 0, -3, css(LIGHTNING_YELLOW, 0.55));
    painter.rim(cloud, 1.5, 2, css(WHITE, 0.7));
  },
};

/** Its origin is where it strikes, so far below where it sets out. */
export function lightningSprite(height: number): Sprite {
  return {
    key: `lightning ${height}`,
    bounds: { x: -64, y: -height - 16, width: 128, height: height + 80 },
    paint(painter) {
      const random = createRandom(height);
      const kinks = Math.max(2, Math.round(height / KINK.length));
      const trunk = svg('M0 0');
      const forks = new Path2D();
      for (let kink = 1; kink <= kinks; kink++) {
        const side = kink % 2 ? 1 : -1;
        const x = kink === kinks ? 0 : side * randomBetween(random, KINK.least, KINK.most);
        const y = (-height * kink) / kinks;
        trunk.lineTo(x, y);
        if (kink % KINKS_A_FORK === 0)
          forks.addPath(svg(`M${x} ${y}l${side * 18} 14 ${-side * 4} 10 ${side * 18} 18`));
      }
      glow(painter, ORIGIN, 60, LIGHTNING_YELLOW, 0.8);
      painter.halo(LIGHTNING_YELLOW, 14, () => {
        painter.stroke(forks, tint(LIGHTNING_YELLOW, 0.3), 2);
        painter.stroke(trunk, LIGHTNING_YELLOW, 7);
      });
      painter.stroke(trunk, WHITE, 3);
      painter.fill(oval(0, 0, 7), WHITE);
    },
  };
}
