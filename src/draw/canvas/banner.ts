import { type Colour, css, shade, tint } from '../colour.ts';
import { INK, TEXT, WHITE } from '../palette.ts';
import { box, svg } from './shapes.ts';
import { around, type Sprite } from './sprite.ts';
import { label } from './text.ts';

const REACH = { x: 330, y: 54 };
const BANNER_WIDTH = 2 * REACH.x;

/** A headline across the field, with a quieter line beneath it. */
export function bannerSprite(headline: string, detail: string, colour: Colour): Sprite {
  return {
    key: `banner ${headline} ${detail} ${colour}`,
    bounds: around(REACH.x, REACH.y),
    paint(painter) {
      const across = (middle: Colour, opacity: number): CanvasGradient => {
        const shades = [0, opacity, opacity, 0].map((level) => css(middle, level));
        return painter.linear(-REACH.x, 0, REACH.x, 0, shades);
      };
      painter.fill(box(-REACH.x, -REACH.y, BANNER_WIDTH, 2 * REACH.y), across(INK, 0.8));
      for (const y of [-REACH.y, REACH.y - 2])
        painter.fill(box(-REACH.x, y, BANNER_WIDTH, 2), across(colour, 0.9));
      painter.stroke(svg('M-252-24l11 12-11 12M-234-24l11 12-11 12'), colour, 3.5);
      painter.stroke(svg('M252-24l-11 12 11 12M234-24l-11 12 11 12'), colour, 3.5);

      const text = headline.toUpperCase();
      const lettering = { size: 52, face: 'slanted', spacing: 4, maxWidth: 400 } as const;
      const gloss = painter.linear(0, -32, 0, 8, [WHITE, tint(colour, 0.7), colour]);
      label(painter, text, 2, -8, { ...lettering, colour: shade(colour, 0.55) });
      label(painter, text, 0, -12, { ...lettering, colour: gloss });
      label(painter, detail, 0, 32, { size: 20, face: 'plain', colour: TEXT, spacing: 1, maxWidth: 460 });
    },
  };
}
