// The UFO at every size, as left halves. The pilot (G) has eyes (e), a mouth (m) and feelers (Y), under
// glass (c). The lamps (1, 2) take turns, and b is the bomb bay.
import { mirrored, type Sprite, sprite } from '../../../draw/cells/dots.ts';
import type { Size } from '../../../engine/geometry.ts';

const LARGE = `
  .........Y.ccc
  ........ccGGGG
  .......ccGeGGG
  .......ccGeeeG
  .......ccGGGGG
  .....WWcccGmmm
  ..WWWWWVcccGGG
  .WWWWWWWVVVVVV
  wwwwwwwwwwwwww
  .vv1vv2vv1vv2v
  ....vvvvvvvbbb
  .........vvvbb`;
const REGULAR = `
  .....YcGGG
  .....cGeGG
  ....ccGeeG
  ...WWccGGm
  .WWWWVVVVV
  wwwwwwwwww
  .vv1vv2vv1
  .....vvvbb`;
const SMALL = `
  ...cGG
  ..cGeG
  ..ccGm
  .WWVVV
  wwwwww
  .1v2vb`;
const TINY = `
  ...cGG
  ..WGeG
  WWWVVV
  .1v2vb`;

function whole(half: string): Sprite {
  return mirrored(sprite(half), 'shared');
}

const SAUCERS = [LARGE, REGULAR, SMALL].map(whole);
const SMALLEST = whole(TINY);
/** Squeezed any narrower than this share of its width, a saucer loses its face. */
const MIN_SQUEEZE = 0.78;

/** The finest that a box of dots has room for. */
export function saucerFor({ width, height }: Size): Sprite {
  return SAUCERS.find((saucer) => saucer.height <= height && saucer.width * MIN_SQUEEZE <= width) ?? SMALLEST;
}
