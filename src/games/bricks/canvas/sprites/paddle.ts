// The paddle and all that is fitted to it. Each has its origin on the paddle's top edge.
import { streak } from '../../../../draw/canvas/light.ts';
import { box, svg } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { CORAL, CYAN, INK, WHITE } from '../../../../draw/palette.ts';
import { POWER_COLOURS } from '../../look.ts';

export const HULL_HEIGHT = 22;

function capLength(width: number): number {
  return Math.min(28, width * 0.2);
}

/** From the paddle's middle to each of its two jets. */
export function jetOffset(width: number): number {
  return width / 2 - capLength(width) * 1.2;
}

export function paddleSprite(width: number, lamp: Colour = CYAN): Sprite {
  const half = width / 2;
  const cap = capLength(width);
  return {
    key: `paddle ${width} ${lamp}`,
    bounds: { x: -half - 2, y: -2, width: width + 4, height: HULL_HEIGHT + 8 },
    paint(painter) {
      const down = (colours: Colour[]): CanvasGradient => painter.linear(0, 0, 0, HULL_HEIGHT, colours);
      for (const side of [-1, 1]) painter.fill(box(side * jetOffset(width) - 9, 18, 18, 8, 3), 0x454d78);
      const hull = box(-half, 0, width, HULL_HEIGHT, HULL_HEIGHT / 2);
      painter.fill(hull, down([WHITE, 0xccd4f0, 0x8b95c2, 0x4d5583]));
      painter.inside(hull, () => {
        for (const x of [-half, half - cap]) {
          painter.fill(box(x - 2, 0, cap + 4, HULL_HEIGHT), INK);
          painter.fill(box(x, 0, cap, HULL_HEIGHT), down([tint(CORAL, 0.4), CORAL, shade(CORAL, 0.5)]));
        }
        painter.fill(box(8 - half, 2.5, Math.max(0, width - 22), 2, 1), css(WHITE, 0.7));
      });
      const slot = Math.max(4, half - cap - 10);
      painter.fill(box(-slot, 7.5, 2 * slot, 9, 4.5), INK);
      painter.halo(lamp, 10, () => painter.fill(box(3 - slot, 10, 2 * slot - 6, 4, 2), tint(lamp, 0.45)));
    },
  };
}

/** Its origin is at the nozzle. */
export const JET: Sprite = {
  key: 'jet',
  bounds: { x: -8, y: 0, width: 16, height: 26 },
  paint(painter) {
    streak(painter, { x: 0, y: 0 }, { x: 0, y: 26 }, 7, CYAN);
    streak(painter, { x: 0, y: 0 }, { x: 0, y: 15 }, 3.5, WHITE);
  },
};

export const CANNON_HEIGHT = 22;

export const CANNON: Sprite = {
  key: 'cannon',
  bounds: { x: -9, y: -CANNON_HEIGHT, width: 18, height: CANNON_HEIGHT + 8 },
  paint(painter) {
    painter.fill(box(-4, -20, 8, 20, 1), painter.linear(-4, 0, 4, 0, [WHITE, 0x5f6898]));
    painter.fill(box(-8, -8, 16, 16, 4), painter.linear(-8, 0, 8, 0, [0xccd4f0, 0x454d78]));
    painter.fill(box(-6, -CANNON_HEIGHT, 12, 5, 2), CORAL);
    painter.fill(box(-5, -13, 10, 2), 0x353c63);
  },
};

/** Its origin is its tip. */
export const BOLT: Sprite = {
  key: 'bolt',
  bounds: { x: -18, y: -16, width: 36, height: 96 },
  paint(painter) {
    streak(painter, { x: 0, y: 20 }, { x: 0, y: 80 }, 3, CORAL);
    painter.halo(0xff3050, 14, () => painter.fill(box(-3.5, 0, 7, 34, 4), CORAL));
    painter.fill(box(-1.5, 2, 3, 27, 2), WHITE);
  },
};

export const GRAB_FRAMES = 6;

/** The crackling field of Paddle Grab, at one frame of its ripple. */
export function grabSprite(width: number, frame: number): Sprite {
  const colour = POWER_COLOURS.G;
  const reach = Math.max(4, width / 2 - 8);
  return {
    key: `grab ${width} ${frame}`,
    bounds: { x: -reach - 10, y: -22, width: 2 * reach + 20, height: 32 },
    paint(painter) {
      const haze = painter.linear(0, -20, 0, 2, [css(colour, 0), css(colour, 0.45)]);
      painter.fill(box(-reach, -20, 2 * reach, 22, 4), haze);
      const ripple = new Path2D();
      for (let x = -reach; x <= reach; x += 2) {
        ripple.lineTo(x, -6 + 3 * Math.sin(x / 5 + (2 * Math.PI * frame) / GRAB_FRAMES));
      }
      painter.halo(colour, 7, () => {
        painter.stroke(ripple, tint(colour, 0.5), 2);
        painter.stroke(svg(`M${-reach} 1v-11M${reach} 1v-11`), colour, 4);
      });
    },
  };
}
