import { box } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { css } from '../../../../draw/colour.ts';
import { GHOST_COLOUR, GHOST_NAME } from '../../../../draw/ghost.ts';
import { HULL_HEIGHT } from './paddle.ts';

const DASHES = [7, 6];
const LINE_WIDTH = 2;

/** Hollow and dashed, so that nobody counts on it to stop a ball. Its origin is on its top edge. */
export function ghostPaddleSprite(width: number): Sprite {
  return {
    key: `ghost paddle ${width}`,
    bounds: around(width / 2 + LINE_WIDTH, HULL_HEIGHT + LINE_WIDTH),
    paint(painter) {
      const hull = box(-width / 2, 0, width, HULL_HEIGHT, HULL_HEIGHT / 2);
      painter.fill(hull, css(GHOST_COLOUR, 0.22));
      painter.at({}, () => {
        painter.context.setLineDash(DASHES);
        painter.stroke(hull, GHOST_COLOUR, LINE_WIDTH);
      });
      label(painter, GHOST_NAME.toUpperCase(), 0, HULL_HEIGHT / 2, {
        size: 13,
        face: 'heavy',
        colour: GHOST_COLOUR,
        spacing: 3,
        maxWidth: width / 2,
      });
    },
  };
}
