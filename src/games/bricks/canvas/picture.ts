import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Picture } from '../../../cartridge/picture.ts';
import { fitCamera } from '../../../draw/canvas/camera.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import { shade, tint } from '../../../draw/colour.ts';
import { INK } from '../../../draw/palette.ts';
import type { Box } from '../../../engine/geometry.ts';
import { BRICK_COLOURS, brickFigure, sceneryNamed } from '../look.ts';
import { BRICK_KINDS, BRICKS, type BrickKind } from '../rules/brick-kinds.ts';
import { DEFAULT_CONFIG } from '../rules/config.ts';
import { COLUMN, fieldOf, ROW, toArt } from './field.ts';
import { portraitOf } from './figures.ts';
import { brickSprite } from './sprites/brick.ts';
import { courtSprite } from './sprites/court.ts';

/** In a lower row a brick's face is a smudge, so it is drawn as a plain chip of colour. */
const LEAST_FACED_PIXELS = 7;
const HIDDEN_OPACITY = 0.3;
const KINDS = new Map(BRICK_KINDS.map((kind) => [brickFigure(kind), kind]));

/** Thumbnails come by the hundred and all of one size, so each takes over the sprites of the last. */
let lastStamper: Stamper | undefined;

export function drawPicture(surface: CanvasSurface, picture: Picture): void {
  const field = fieldOf(picture);
  const stamper = new Stamper(surface, fitCamera(field, surface), lastStamper);
  lastStamper = stamper;
  stamper.wash(INK);
  stamper.stamp(courtSprite(field, sceneryNamed(picture.scenery)), ORIGIN);
  for (const [figure, x, y, columns] of picture.figures) {
    const centre = toArt({ x, y });
    const kind = KINDS.get(figure);
    if (kind) {
      const width = (columns ?? DEFAULT_CONFIG.brick_length) * COLUMN;
      drawBrick(stamper, kind, { x: centre.x - width / 2, y: centre.y - ROW / 2, width, height: ROW });
    } else {
      stamper.paint((painter) => painter.at(centre, () => portraitOf(figure, columns)?.paint(painter)));
    }
  }
}

function drawBrick(stamper: Stamper, kind: BrickKind, cell: Box): void {
  const { cycle, hides } = BRICKS[kind];
  const pixel = 1 / stamper.camera.scale;
  if (cell.height >= LEAST_FACED_PIXELS * pixel) {
    stamper.stamp(brickSprite({ kind, width: cell.width, pips: cycle?.length }), cell);
    return;
  }
  const colour = BRICK_COLOURS[kind];
  const face = { ...cell, width: cell.width - pixel, height: cell.height - pixel };
  if (hides) {
    stamper.fill(face, tint(colour, 0.4), HIDDEN_OPACITY);
    return;
  }
  stamper.fill(cell, shade(colour, 0.45));
  stamper.fill(face, colour);
}
