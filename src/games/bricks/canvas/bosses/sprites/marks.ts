// Where an attack will strike, and what it leaves there. Each has its origin on the paddle's row.
import { glow } from '../../../../../draw/canvas/light.ts';
import { box, oval, svg } from '../../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../../draw/canvas/sprite.ts';
import { css, tint } from '../../../../../draw/colour.ts';
import { chance } from '../../../../../draw/noise.ts';
import { AMBER, CORAL, INK, ORANGE } from '../../../../../draw/palette.ts';
import { ROW } from '../../field.ts';

const VEIL_HEIGHT = 70;
const FLOOR = ROW + 6;
const STRIPE_PITCH = 14;
const FLAME_PITCH = 12;
export const FLAME_FRAMES = 4;

/** Exactly as wide as the harm. */
export function markSprite(width: number): Sprite {
  const half = width / 2;
  return {
    key: `mark ${width}`,
    bounds: around(half + 14, VEIL_HEIGHT),
    paint(painter) {
      const veil = (opacity: number): CanvasGradient =>
        painter.linear(0, -VEIL_HEIGHT, 0, FLOOR, [css(CORAL, 0), css(CORAL, opacity)]);
      painter.fill(box(-half, -VEIL_HEIGHT, width, VEIL_HEIGHT + FLOOR), veil(0.4));
      painter.stroke(svg(`M${-half} ${-VEIL_HEIGHT}V${FLOOR}M${half} ${-VEIL_HEIGHT}V${FLOOR}`), veil(1), 2);
      const tape = box(-half - 1, FLOOR, width + 2, 9, 2);
      painter.fill(tape, AMBER);
      painter.inside(tape, () => {
        for (let x = -half; x < half + STRIPE_PITCH; x += STRIPE_PITCH) {
          painter.stroke(svg(`M${x} ${FLOOR}l-9 9`), INK, 5);
        }
      });
      painter.stroke(svg('M0-38l11 20h-22ZM0-30v5M0-21.5v.1'), AMBER, 2.2);
    },
  };
}

export function blazeSprite(width: number, frame: number): Sprite {
  const half = width / 2;
  return {
    key: `blaze ${width} ${frame}`,
    bounds: around(half + 50, 110),
    paint(painter) {
      glow(painter, { x: 0, y: ROW / 2 }, half + 50, 0xff4a2a, 0.7);
      for (const [layer, colour] of [0xff4a2a, ORANGE, tint(AMBER, 0.6)].entries()) {
        for (let x = FLAME_PITCH / 2 - half; x < half; x += FLAME_PITCH) {
          const lick = Math.sin((frame / FLAME_FRAMES + chance(x, layer)) * 2 * Math.PI);
          const rise = (62 - layer * 18) * (1 + 0.16 * lick - 0.4 * (x / half) ** 2);
          const flame = svg(
            `M${x - 8} ${FLOOR}q-3 ${-rise / 2} ${8 + lick * 4} ${-rise}Q${x + 11} ${FLOOR - rise / 2} ${x + 8} ${FLOOR}Z`,
          );
          painter.fill(flame, colour);
        }
      }
      painter.fill(oval(0, FLOOR, half + 3, 6), painter.radial(0, FLOOR, half, [tint(AMBER, 0.7), 0xff4a2a]));
    },
  };
}
