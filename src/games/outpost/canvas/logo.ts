// The name in plated letters, with a ringed planet for its O, and the crew on either side.
import type { CanvasSurface } from '../../../cartridge/art.ts';
import { cropCamera } from '../../../draw/canvas/camera.ts';
import { PixelBrush } from '../../../draw/canvas/pixel-brush.ts';
import { gridOf, letterAt } from '../../../draw/canvas/pixel-grid.ts';
import { paintPixelsToFit, pixelSprite } from '../../../draw/canvas/pixel-sprite.ts';
import { sheetOf } from '../../../draw/canvas/stamper.ts';
import { css } from '../../../draw/colour.ts';
import { flipped, frames, type Grid } from '../../../draw/letter-grid.ts';
import { INK, WHITE } from '../../../draw/palette.ts';
import { drawStillGround } from './ground/still.ts';
import { COMPANION, PLAYER } from './sprites/crew.ts';
import { ENEMY_POSES } from './sprites/enemies.ts';

/** Each dot of these becomes a square of `DOT` pixels. */
const LETTERS = frames(`
  ##..## ###### #####. .####. .##### ######
  ##..## ###### ###### ###### ###### ######
  ##..## ..##.. ##..## ##..## ##.... ..##..
  ##..## ..##.. ##..## ##..## #####. ..##..
  ##..## ..##.. ###### ##..## .##### ..##..
  ##..## ..##.. #####. ##..## ....## ..##..
  ###### ..##.. ##.... ###### ###### ..##..
  .####. ..##.. ##.... .####. #####. ..##..`);
const DOT = 3;
const LETTER = { advance: 20, height: 24, depth: 3 };
/** A letter's face, from the top down. */
const FACE = 'CCCCCCCCCCCeeeeeeeeeeEEE';

const PLANET = { radius: 15, ringRadius: 23, ringFlatness: 0.27, ringSlope: 0.32 };
const BOUNDS = { x: -85, y: -31, width: 170, height: 56 };
const STARS = [
  [-76, -22],
  [-38, -25],
  [2, -28],
  [82, -26],
  [-50, 21],
  [72, 21],
] as const;

const BACKDROP = { width: 320, height: 180, dimming: 0.74 };

function plated(letter: Grid): Grid {
  const isSolid = (x: number, y: number): boolean =>
    letterAt(letter, Math.floor(x / DOT), Math.floor(y / DOT)) === '#';
  // Steps in the outline are cut to slopes.
  const isFace = (x: number, y: number): boolean =>
    [-1, 0, 1].flatMap((down) => [-1, 0, 1].filter((right) => isSolid(x + right, y + down))).length > 4;
  return gridOf(letter.width * DOT, LETTER.height + LETTER.depth, (x, y) => {
    if (!isFace(x, y)) return isFace(x, y - LETTER.depth) || isFace(x, y - 1) ? 'F' : '.';
    if (!isFace(x, y - 1)) return 'w';
    return isFace(x + 1, y) && isFace(x, y + 1) ? FACE.charAt(y) : 'E';
  });
}

function ringedPlanet(): Grid {
  const { radius, ringRadius, ringFlatness, ringSlope } = PLANET;
  return gridOf(2 * ringRadius, 2 * radius, (column, row) => {
    const x = column + 0.5 - ringRadius;
    const y = row + 0.5 - radius;
    const belowRing = y + x * ringSlope;
    const onRing = Math.hypot(x, belowRing / ringFlatness) / ringRadius;
    const isGlobe = Math.hypot(x, y) < radius;
    if (onRing > 0.72 && onRing < 1 && (belowRing > 0 || !isGlobe)) return onRing > 0.88 ? 'o' : 'Y';
    if (!isGlobe) return '.';
    const band = Math.sin(belowRing * 0.9) > 0.5 ? 0.5 : 0;
    return 'pvvVVUUU'.charAt(Math.hypot(x + 6, y + 7) / 4.2 + band + ((column + row) & 1) * 0.2);
  });
}

export function drawLogo(surface: CanvasSurface): void {
  paintPixelsToFit(surface, {
    key: 'logo',
    bounds: BOUNDS,
    paint(painter) {
      const sheet = sheetOf(painter);
      const stand = (picture: Grid, x: number, y: number): void =>
        sheet.stamp(pixelSprite(picture), { x, y });
      const brush = new PixelBrush(painter.context);
      for (const [x, y] of STARS) brush.sparkle(x, y, WHITE);
      LETTERS.forEach((letter, index) => {
        stand(plated(letter), -27 + index * LETTER.advance, 19);
      });
      stand(ringedPlanet(), -59, 20);
      stand(COMPANION.hover[0], -28, -14);
      stand(PLAYER.front.stand[0], -8, -9);
      for (const x of [6, 22, 38]) {
        brush.rect(x, -17, 8, 3, 0xffc247);
        brush.rect(x + 1, -16, 8, 1, WHITE);
      }
      stand(flipped(ENEMY_POSES.gnasher.attack), 71, -9);
    },
  });
}

/** The mire by night. */
export function drawBackdrop(surface: CanvasSurface): void {
  const { context, width, height } = surface;
  drawStillGround(
    surface,
    cropCamera(BACKDROP, surface, { x: BACKDROP.width / 2, y: BACKDROP.height / 2 }),
    'mire',
  );
  context.fillStyle = css(INK, BACKDROP.dimming);
  context.fillRect(0, 0, width, height);
}
