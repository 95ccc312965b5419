import { candy } from '../../../../draw/canvas/light.ts';
import { box } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { type Colour, shade, tint } from '../../../../draw/colour.ts';
import { INK } from '../../../../draw/palette.ts';
import type { Box } from '../../../../engine/geometry.ts';
import { paintStar } from './star.ts';

const REACH = { x: 165, y: 36 };

/** Dims the tiles behind a plaque. */
export function veilSprite(well: Box): Sprite {
  const { x, y, width, height } = well;
  return {
    key: `veil ${width} ${height}`,
    bounds: well,
    paint: (painter) => painter.fill(box(x, y, width, height, 24), INK),
  };
}

/** A few words on a sweet. For good news, the star looks over its corner. */
export function plaqueSprite(words: string, colour: Colour, isGoodNews: boolean): Sprite {
  return {
    key: `plaque ${words} ${colour} ${isGoodNews}`,
    bounds: around(REACH.x + 30, REACH.y + 40),
    paint(painter) {
      const sweet = box(-REACH.x, -REACH.y, 2 * REACH.x, 2 * REACH.y, 28);
      const lettering = { size: 36, face: 'heavy', maxWidth: 2 * REACH.x - 56 } as const;
      painter.at({ y: 4 }, () => painter.stroke(sweet, INK, 20));
      candy(painter, sweet, { colour, top: -REACH.y, bottom: REACH.y, depth: 8 });
      label(painter, words, 0.5, 2, { ...lettering, colour: tint(colour, 0.6) });
      label(painter, words, 0, 0, { ...lettering, colour: shade(colour, 0.88) });
      const corner = { x: REACH.x - 8, y: -REACH.y, scale: 1.1, turn: 0.3 };
      if (isGoodNews) painter.at(corner, () => paintStar(painter, 'beaming'));
    },
  };
}
