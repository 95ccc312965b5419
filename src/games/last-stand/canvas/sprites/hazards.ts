// A hazard is a strip of any length, tiled from one drawing. Each lies level here, and flows to the left.
import { box, oval, star } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { INK, WHITE } from '../../../../draw/palette.ts';
import { createRandom, randomBetween } from '../../../../engine/random.ts';
import type { HazardKind } from '../../rules/shot-kinds.ts';
import { type Brush, cel } from './brush.ts';
import { FIRE, HOSTILE, LAMP } from './materials.ts';

export type Strike = Exclude<HazardKind, 'lane' | 'slam'>;

export const TILE_LENGTH = 240;
/** Tiles overlap by this much, so that rounding to pixels leaves no seam. */
const OVERLAP = 4;
const REACH = TILE_LENGTH / 2 + OVERLAP;
const FROTH = 18;
const SPRAY = 0xd8faff;

/** A band whose edges rise and fall so many times in a tile. */
function wavyBand(half: number, swell: number, waves: number): string {
  const length = TILE_LENGTH / waves;
  const edge = (way: number): string =>
    `q${(way * length) / 4} ${-swell} ${(way * length) / 2} 0t${(way * length) / 2} 0`.repeat(waves * 2);
  return `M${-TILE_LENGTH} ${-half}${edge(1)}V${half}${edge(-1)}z`;
}

function paintBands(brush: Brush, half: number, swell: number, tones: readonly Colour[]): void {
  brush.line(wavyBand(half, swell, 3), INK, 9);
  tones.forEach((tone, depth) => {
    brush.fill(wavyBand(half * (1 - depth / tones.length), swell, 3 - (depth % 2)), tone);
  });
}

function scatter(count: number, half: number, draw: (x: number, y: number, size: number) => void): void {
  const random = createRandom(count);
  for (let index = 0; index < count; index++) {
    const x = ((index + 0.5) / count - 0.5) * (TILE_LENGTH - 50);
    draw(x, randomBetween(random, -half, half), randomBetween(random, 0.5, 1));
  }
}

const LOOKS: Readonly<Record<Strike, (brush: Brush, half: number) => void>> = {
  beam(brush, half) {
    paintBands(brush, half, 3, [HOSTILE, tint(HOSTILE, 0.3), tint(HOSTILE, 0.7), WHITE]);
    scatter(5, half * 0.85, (x, y, size) => brush.line(`M${x - 18} ${y}h${36 * size}`, WHITE, 3));
  },
  geyser(brush, half) {
    paintBands(brush, half, FROTH, [HOSTILE, tint(HOSTILE, 0.55), SPRAY, WHITE]);
    scatter(9, half * 0.8, (x, y, size) => brush.line(oval(x, y, 11 * size), WHITE, 3));
  },
  lightning(brush, half) {
    paintBands(brush, half, 0, [shade(HOSTILE, 0.2), HOSTILE]);
    const fork = half * 0.62;
    const bolt = `M-150 ${fork}L-90 ${-fork}L-70 ${fork / 2}L-20 ${-fork}L10 ${fork}L60 ${-fork / 2}L90 ${fork}L150 ${-fork}`;
    brush.line(bolt, tint(HOSTILE, 0.55), 26);
    brush.line(bolt, WHITE, 13);
  },
  lava(brush, half) {
    brush.line(wavyBand(half, FROTH, 2), INK, 9);
    brush.fill(wavyBand(half, FROTH, 2), HOSTILE);
    brush.fill(wavyBand(half - 16, FROTH, 2), LAMP);
    brush.fill(wavyBand(half - 28, FROTH, 2), FIRE);
    brush.fill(wavyBand(half * 0.6, FROTH * 2, 1), 0xf2573f);
    scatter(7, half * 0.7, (x, y, size) => {
      brush.fill(oval(x, y, 17 * size), LAMP);
      brush.fill(oval(x + 2, y + 3, 12 * size), css(FIRE, 0.8));
    });
  },
};

/** Upright, it flows upwards. */
export function strikeTile(kind: Strike, thickness: number, isUpright: boolean): Sprite {
  const across = thickness / 2 + FROTH;
  const bounds = isUpright ? around(across, REACH) : around(REACH, across);
  return cel(`strike ${kind} ${thickness} ${isUpright}`, bounds, (brush) =>
    brush.at({ turn: isUpright ? Math.PI / 2 : 0 }, () => LOOKS[kind](brush, thickness / 2)),
  );
}

/** A burst that fills the place of a slam. */
export function slamSprite(width: number, height: number): Sprite {
  const [x, y] = [width / 2, height / 2];
  return cel(`slam ${width} ${height}`, around(x + 8, y + 8), (brush) => {
    const block = box(-x, -y, width, height, 18);
    brush.line(block, INK, 12);
    brush.fill(block, HOSTILE);
    brush.painter.inside(block, () => {
      brush.painter.context.scale(x, y);
      for (const [share, tone] of [
        [1.5, tint(HOSTILE, 0.35)],
        [1.05, tint(HOSTILE, 0.7)],
        [0.65, WHITE],
      ] as const) {
        brush.at({ scale: share, turn: share }, () => brush.fill(star(0, 0, 1, 0.5, 9), tone));
      }
    });
    brush.line(block, WHITE, 3);
  });
}
