import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Picture } from '../../../cartridge/picture.ts';
import { fitCamera } from '../../../draw/canvas/camera.ts';
import { ORIGIN, paintToFit } from '../../../draw/canvas/sprite.ts';
import { stageIndexNamed } from '../look.ts';
import { portraitOf } from './figures.ts';
import { Scenery } from './scenery/index.ts';

export function drawPicture(surface: CanvasSurface, { width, height, scenery, figures }: Picture): void {
  const field = { ...ORIGIN, width, height };
  new Scenery().draw(surface, fitCamera(field, surface), stageIndexNamed(scenery), 0, true);
  paintToFit(surface, field, (painter) => {
    for (const [figure, x, y] of figures)
      painter.at({ x, y }, () => portraitOf(figure)?.sprite.paint(painter));
  });
}
