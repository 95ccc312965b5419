import { box, oval, svg } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { css, shade, tint } from '../../../../draw/colour.ts';
import { AMBER, CORAL, INK, WHITE } from '../../../../draw/palette.ts';

export const BOMB: Sprite = {
  key: 'bomb',
  bounds: { x: -16, y: -30, width: 32, height: 48 },
  paint(painter) {
    const fins = svg('M0-8L-12-19V-28L0-21L12-28V-19Z');
    const shell = oval(0, 0, 13, 16);
    painter.fill(fins, painter.linear(-12, 0, 12, 0, [tint(CORAL, 0.3), shade(CORAL, 0.3)]));
    painter.fill(shell, painter.radial(-5, -7, 24, [0x858bbd, 0x262748, INK]));
    painter.stroke(shell, tint(CORAL, 0.2), 2);
    painter.fill(oval(0, 0, 7, 6.5), WHITE);
    painter.fill(box(-4, 3, 8, 6, 1.5), WHITE);
    for (const x of [-3, 3]) painter.fill(oval(x, 0.5, 2), INK);
  },
};

/** Where a bomb will land. Its origin is on the paddle's row. */
export const LANDING_MARK: Sprite = {
  key: 'landing mark',
  bounds: around(36, 44),
  paint(painter) {
    const ring = oval(0, 33, 33, 8);
    painter.fill(ring, css(CORAL, 0.22));
    painter.stroke(ring, CORAL, 2);
    painter.stroke(svg('M0-28l11 20h-22ZM0-20v5M0-11.5v.1'), AMBER, 2.2);
  },
};

/** The light from the open bomb bay, which is its origin. */
export function beamSprite(length: number): Sprite {
  return {
    key: `beam ${length}`,
    bounds: { x: -70, y: 0, width: 140, height: length },
    paint(painter) {
      const fading = painter.linear(0, 0, 0, length, [css(CORAL, 0.45), css(CORAL, 0.12), css(CORAL, 0)]);
      painter.fill(svg(`M-22 0H22L70 ${length}H-70Z`), fading);
    },
  };
}
