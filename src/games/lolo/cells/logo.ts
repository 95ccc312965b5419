// Two elbows of linked tiles and two rings, with a star on the last.
import { drawSprite, type Sprite, sprite } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { shade, tint } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, VIOLET } from '../../../draw/palette.ts';

const COLOURS = [VIOLET, CORAL, GREEN, CYAN];
const GAP_COLUMNS = 1;

/** `a` is a letter's colour, `H` its highlight and `d` its shadow. */
interface Letters {
  readonly elbow: Sprite;
  readonly ring: Sprite;
  readonly star: Sprite;
  /** How far the star stands out on the right, in columns. */
  readonly overhang: number;
}

const LARGE: Letters = {
  elbow: sprite(`
    HHa.... Haa.... Haa.... aaa.... aaa.... aaa....
    aaa.... aaa.... aaaHHaa aaaaaaa aaaaaaa ddddddd`),
  ring: sprite(`
    ..HHaa.. .HHaaaa. Haaddaaa aad..daa aa....aa
    aaa..aaa daaaaaad .daaaad. ..dddd..`),
  star: sprite('..H.. aaHaa .aaa. .a.a.'),
  overhang: 3,
};
const SMALL: Letters = {
  elbow: sprite('Ha... aa... aa... aa... aa... aaaaa ddddd'),
  ring: sprite('.Haa. Hd.da aa.aa daaad .ddd.'),
  star: sprite('.a. aHa .a.'),
  overhang: 2,
};

function wordOf({ elbow, ring }: Letters): Sprite[] {
  return [elbow, ring, elbow, ring];
}

function widthOf(letters: Letters): number {
  const spaced = wordOf(letters).reduce((sum, { width }) => sum + width + GAP_COLUMNS, 0);
  return spaced - GAP_COLUMNS + letters.overhang;
}

export function drawLogo(surface: CellSurface): void {
  const dots = surface.height * 2;
  const letters = widthOf(LARGE) <= surface.width && LARGE.elbow.height <= dots ? LARGE : SMALL;
  const left = (surface.width - widthOf(letters)) >> 1;
  const top = (dots - letters.elbow.height) >> 1;
  const foot = top + letters.elbow.height;
  let x = left;
  wordOf(letters).forEach((letter, index) => {
    const colour = COLOURS[index] ?? VIOLET;
    const paints = { a: colour, H: tint(colour, 0.55), d: shade(colour, 0.36) };
    drawSprite(surface, letter, { x, y: foot - letter.height }, paints);
    x += letter.width + GAP_COLUMNS;
  });
  const corner = { x: left + widthOf(letters) - letters.star.width, y: top };
  drawSprite(surface, letters.star, corner, { a: AMBER, H: tint(AMBER, 0.55) });
}
