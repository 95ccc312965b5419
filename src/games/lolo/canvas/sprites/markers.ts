// What points at a tile, each about that tile's middle.
import { box, oval, svg, TAU } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { AMBER, INK, WHITE } from '../../../../draw/palette.ts';

const CORNERS = 4;

/** Where a group will meet. */
export const CHOSEN_RING: Sprite = {
  key: 'chosen ring',
  bounds: around(36),
  paint(painter) {
    painter.stroke(oval(0, -1.5, 27.5), css(INK, 0.3), 5);
    painter.stroke(oval(0, -2.5, 27.5), WHITE, 4);
  },
};

/** Round a tile that cannot be joined. */
export const FAINT_RING: Sprite = {
  key: 'faint ring',
  bounds: around(38),
  paint: (painter) => painter.stroke(box(-33, -34, 66, 69, 18), css(WHITE, 0.45), 2.5),
};

/** The keyboard's cursor. Dark and light together, so that it shows on any tile. */
export const BRACKETS: Sprite = {
  key: 'brackets',
  bounds: around(44),
  paint(painter) {
    const bracket = svg('M-37-17V-23A14 14 0 0 1-23-37H-17');
    for (let corner = 0; corner < CORNERS; corner++) {
      painter.at({ turn: (corner * TAU) / CORNERS }, () => {
        painter.stroke(bracket, INK, 12);
        painter.stroke(bracket, AMBER, 6);
      });
    }
  },
};

/** Darkens the tile that lightning would strike. */
export const TARGET: Sprite = {
  key: 'target',
  bounds: around(38),
  paint: (painter) => painter.fill(box(-35, -36, 70, 73, 19), css(shade(AMBER, 0.9), 0.62)),
};

/** Its tip is at the origin, and it points down. */
export const HINT_ARROW: Sprite = {
  key: 'hint arrow',
  bounds: { x: -24, y: -42, width: 48, height: 50 },
  paint(painter) {
    const arrow = svg('M0 0L-16-18H-6.5V-34H6.5V-18H16Z');
    const gold = painter.linear(-10, -34, 10, 0, [tint(AMBER, 0.7), AMBER]);
    painter.stroke(arrow, INK, 12);
    painter.stroke(arrow, gold, 5);
    painter.fill(arrow, gold);
  },
};

export function pillSprite(text: string, colour: Colour): Sprite {
  const size = 16;
  const reach = (text.length * size) / 2 + 11;
  return {
    key: `pill ${text} ${colour}`,
    bounds: around(reach + 4, 21),
    paint(painter) {
      const pill = box(-reach, -15, 2 * reach, 30, 15);
      painter.at({ y: 2 }, () => painter.stroke(pill, css(INK, 0.45), 6));
      painter.fill(pill, INK);
      painter.stroke(pill, WHITE, 3);
      label(painter, text, 1, 0, { size, face: 'pixel', colour });
    },
  };
}
