import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Picture } from '../../../cartridge/picture.ts';
import { Painter } from '../../../draw/canvas/painter.ts';
import { box } from '../../../draw/canvas/shapes.ts';
import { paintToFit } from '../../../draw/canvas/sprite.ts';
import { INK } from '../../../draw/palette.ts';
import { brickFigure } from '../look.ts';
import { BRICK_KINDS } from '../rules/brick-kinds.ts';
import { CONFIG_TABLE, DEFAULT_CONFIG } from '../rules/config.ts';
import { fieldOf, toArt } from './field.ts';
import { portraitsOf } from './figures.ts';
import { courtSprite } from './sprites/court.ts';
import { isScenery } from './sprites/sky.ts';

export function drawPicture(surface: CanvasSurface, picture: Picture): void {
  const field = fieldOf(picture);
  const portraits = portraitsOf(brickLengthIn(picture));
  new Painter(surface.context).fill(box(0, 0, surface.width, surface.height), INK);
  paintToFit(surface, field, (painter) => {
    courtSprite(field, isScenery(picture.scenery) ? picture.scenery : 'level-1').paint(painter);
    for (const [figure, x, y] of picture.figures) {
      painter.at(toArt({ x, y }), () => portraits.get(figure)?.paint(painter));
    }
  });
}

/** A picture holds no sizes, but its bricks lie on a grid: the shortest step between them is their length. */
function brickLengthIn({ figures }: Picture): number {
  const bricks = BRICK_KINDS.map(brickFigure);
  const places = figures.filter(([figure]) => bricks.includes(figure)).map(([, x]) => x);
  const columns = [...new Set(places)].sort((left, right) => left - right);
  const steps = columns.slice(1).map((x, index) => x - (columns[index] ?? x));
  const usual = DEFAULT_CONFIG.brick_length;
  const onUsualGrid = steps.filter((step) => step % usual === 0);
  if (onUsualGrid.length * 2 >= steps.length) return usual;
  // The ends of a shield may be cut short, which makes the first and last steps too small.
  const inner = steps.length > 2 ? steps.slice(1, -1) : steps;
  return Math.min(...inner, CONFIG_TABLE.brick_length.max);
}
