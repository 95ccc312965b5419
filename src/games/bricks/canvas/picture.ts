import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Picture } from '../../../cartridge/picture.ts';
import { Painter } from '../../../draw/canvas/painter.ts';
import { box } from '../../../draw/canvas/shapes.ts';
import { paintToFit } from '../../../draw/canvas/sprite.ts';
import { INK } from '../../../draw/palette.ts';
import { sceneryNamed } from '../look.ts';
import { fieldOf, toArt } from './field.ts';
import { portraitOf } from './figures.ts';
import { courtSprite } from './sprites/court.ts';

export function drawPicture(surface: CanvasSurface, picture: Picture): void {
  const field = fieldOf(picture);
  new Painter(surface.context).fill(box(0, 0, surface.width, surface.height), INK);
  paintToFit(surface, field, (painter) => {
    courtSprite(field, sceneryNamed(picture.scenery)).paint(painter);
    for (const [figure, x, y, width] of picture.figures) {
      painter.at(toArt({ x, y }), () => portraitOf(figure, width)?.paint(painter));
    }
  });
}
