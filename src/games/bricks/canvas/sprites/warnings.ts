// What is drawn under and around the bricks.
import { box, polar, polygon, svg, TAU } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css } from '../../../../draw/colour.ts';
import { AMBER, CORAL } from '../../../../draw/palette.ts';
import { COLUMN, ROW } from '../field.ts';

/** Points to the row that a brick is about to come down to. */
export const DESCENT_ARROW: Sprite = {
  key: 'descent arrow',
  bounds: around(20, 18),
  paint: (painter) =>
    painter.halo(AMBER, 7, () => painter.stroke(svg('M-10-8l10 6 10-6M-10 1l10 6 10-6'), AMBER, 3)),
};

/** Marks the paddle's row, which no brick may reach. Its origin is its left end. */
export function deadlineSprite(width: number): Sprite {
  return {
    key: `deadline ${width}`,
    bounds: { x: 0, y: -ROW, width, height: ROW + 2 },
    paint(painter) {
      painter.fill(box(0, -ROW, width, ROW), painter.linear(0, -ROW, 0, 0, [css(CORAL, 0), css(CORAL, 0.3)]));
      for (let x = 0; x < width; x += 2 * COLUMN) painter.fill(box(x + 5, -1, 18, 3, 1.5), CORAL);
    },
  };
}

/** A fading honeycomb that marks a brick as the UFO's own. It shares the brick's origin. */
export function forceFieldSprite(width: number, colour: Colour): Sprite {
  return {
    key: `force field ${width} ${colour}`,
    bounds: { x: 0, y: -ROW, width, height: 3 * ROW + 8 },
    paint(painter) {
      const haze = painter.linear(0, -ROW, 0, 2 * ROW, [css(colour, 0), css(colour, 0.24), css(colour, 0)]);
      painter.fill(box(0, -ROW, width, 3 * ROW), haze);
      for (let row = 0; row < 3; row++) {
        for (let x = row % 2 ? 0 : COLUMN / 2; x <= width; x += COLUMN) {
          const corners = [0, 1, 2, 3, 4, 5].map((corner) =>
            polar(x, ROW + 3 + row * 12, ((corner + 0.5) * TAU) / 6, 7 - row),
          );
          painter.fill(polygon(corners), css(colour, 0.3 - row * 0.1));
        }
      }
    },
  };
}
