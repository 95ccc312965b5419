// A hazard is a strip of any length, tiled from one drawing. Each lies level here, and flows to the left.
import { box, oval, star } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, tint } from '../../../../draw/colour.ts';
import { INK, WHITE } from '../../../../draw/palette.ts';
import { createRandom, randomBetween } from '../../../../engine/random.ts';
import type { HazardKind } from '../../rules/shot-kinds.ts';
import { type Brush, cel } from './brush.ts';
import { ARMOUR, FIRE, GLASS, HOSTILE, ICE, LAMP, STEEL } from './materials.ts';

export type Strike = Exclude<HazardKind, 'lane' | 'slam'>;

export const TILE_LENGTH = 240;
/** Tiles overlap by this much, so that rounding to pixels leaves no seam. */
const OVERLAP = 4;
const REACH = TILE_LENGTH / 2 + OVERLAP;
const FROTH = 18;
/** A slam is drawn this large, and then fitted to its place. */
const SLAM_SIDE = 200;
/** Each corner's place along a tile, and across it as a share of the way to the edge. It ends as it begins. */
const BOLT = [
  [-150, 0.1],
  [-78, -0.6],
  [-66, 0.1],
  [-8, -0.3],
  [38, 0.65],
  [52, -0.1],
  [90, 0.1],
  [162, -0.6],
] as const;

/** A band whose edges rise and fall so many times in a tile. */
function wavyBand(half: number, swell: number, waves: number): string {
  const crest = TILE_LENGTH / waves / 2;
  const edge = (step: number): string => `q${step / 2} ${-swell} ${step} 0t${step} 0`.repeat(waves * 2);
  return `M${-TILE_LENGTH} ${-half}${edge(crest)}V${half}${edge(-crest)}z`;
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
    const [spray, water, deep] = ICE;
    paintBands(brush, half, FROTH, [HOSTILE, deep, water, water, spray, WHITE]);
    scatter(9, half * 0.8, (x, y, size) => brush.line(oval(x, y, 11 * size), WHITE, 3));
  },
  lightning(brush, half) {
    const corners = BOLT.map(([x, across]) => `${x} ${across * half}`);
    const forks = `M-78 ${half * -0.6}l34 ${half * -0.3}l26 8M38 ${half * 0.65}l30 ${half * 0.25}l30-10`;
    brush.line(`M${corners.join('L')}`, INK, 40);
    brush.line(forks, WHITE, 5);
    brush.line(`M${corners.join('L')}`, tint(HOSTILE, 0.3), 32);
    brush.line(`M${corners.join('L')}`, WHITE, 18);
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

/** The spiked weight that lands in the place of a slam. */
export function slamSprite(width: number, height: number): Sprite {
  const scale = Math.min(width, height) / SLAM_SIDE;
  return cel(`slam ${scale}`, around(SLAM_SIDE * scale * 0.62), (brush) =>
    brush.at({ scale }, () => {
      brush.line(star(0, 0, 118, 92, 14), INK, 8);
      brush.fill(star(0, 0, 118, 92, 14), HOSTILE);
      brush.part(box(-97, -97, 194, 194, 30), [WHITE, HOSTILE, HOSTILE], 2);
      brush.around(4, 0, () => {
        for (const y of [-44, 0, 44]) brush.part(`M72 ${y - 16}L104 ${y}L72 ${y + 16}z`, ARMOUR, 3);
      });
      brush.part('M-58-76H58L76-58V58L58 76H-58L-76 58V-58z', STEEL, 12);
      brush.stripes({ x: -58, y: -64 }, 116);
      brush.part('M-56-38L0-22L56-38L50 4H-50z', GLASS, 2);
      brush.fill('M-47-27l37 12l-3 10h-31zM47-27l-37 12l3 10h31z', HOSTILE);
      brush.part(box(-46, 22, 92, 32, 5), ARMOUR, 3);
      brush.line('M-28 22v32M-9 22v32M9 22v32M28 22v32M-46 38h92', INK, 2.5);
    }),
  );
}
