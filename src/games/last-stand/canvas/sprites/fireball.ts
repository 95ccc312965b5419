import { easeOut } from '../../../../draw/canvas/easing.ts';
import { oval, polar, polygon, TAU } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { WHITE } from '../../../../draw/palette.ts';
import { lerp } from '../../../../engine/geometry.ts';
import { createRandom, type Random, randomBetween } from '../../../../engine/random.ts';
import { type Brush, cel } from './brush.ts';
import { FIRE } from './materials.ts';

const DRAWINGS = 9;
const PUFFS = 9;
const RAYS = 11;
/** The radius that it is drawn at. */
const DRAWN_RADIUS = 64;
/** The share of its life for which it throws rays. */
const RAYS_UNTIL = 0.4;

interface Billow {
  readonly colour: Colour;
  readonly spread: number;
  readonly size: number;
  /** The share of the fireball's life by which it has shrunk away. */
  readonly lasts: number;
}

/** From the outside in. The heart cools first, and leaves a ring of smoke. */
const BILLOWS: readonly Billow[] = [
  { colour: 0x8c3a5c, spread: 43, size: 24, lasts: 1.2 },
  { colour: 0x4a2448, spread: 41, size: 22, lasts: 1.15 },
  { colour: 0xe8453f, spread: 33, size: 22, lasts: 0.95 },
  { colour: 0xff7a38, spread: 27, size: 20, lasts: 0.82 },
  { colour: 0xffb43c, spread: 20, size: 17, lasts: 0.7 },
  { colour: 0xffeea8, spread: 11, size: 14, lasts: 0.55 },
];

/** An explosion from first to last. Each `shape` is another outline. */
export function fireballDrawings(radius: number, shape: number): Sprite[] {
  return Array.from({ length: DRAWINGS }, (_, drawing) => {
    const age = drawing / DRAWINGS;
    return cel(`fireball ${radius} ${shape} ${drawing}`, around(radius * 1.5), (brush) =>
      brush.at({ scale: radius / DRAWN_RADIUS }, () => paintFireball(brush, age, shape)),
    );
  });
}

function paintFireball(brush: Brush, age: number, shape: number): void {
  const growth = lerp(0.55, 1.1, easeOut(age));
  brush.glow(0, 0, 96, FIRE, 1 - age);
  BILLOWS.forEach((billow, depth) => {
    // The two tones of smoke share an outline, so that one is the other's lit edge.
    const random = createRandom(shape * BILLOWS.length + Math.max(1, depth));
    const offset = depth === 1 ? 1 : -depth / 2 - 1;
    brush.at({ x: offset, y: offset, scale: growth }, () => paintBillow(brush, billow, age, random));
    if (depth !== 1 || age > RAYS_UNTIL) return;
    brush.fill(raysOf(shape, 104 * growth, 28), 0xf2573f);
    brush.fill(raysOf(shape, 90 * growth, 21), 0xffc75e);
  });
  if (age < RAYS_UNTIL) brush.fill(raysOf(shape + 1, 60 * (1 - age / RAYS_UNTIL) + 8, 18 - age * 30), WHITE);
}

function paintBillow(
  brush: Brush,
  { colour, spread, size, lasts }: Billow,
  age: number,
  random: Random,
): void {
  const left = 1 - (age / lasts) ** 3;
  if (left <= 0) return;
  for (let puff = 0; puff < PUFFS; puff++) {
    const { x, y } = polar(0, 0, (puff / PUFFS) * TAU, spread * randomBetween(random, 0.6, 1.25));
    brush.fill(oval(x, y, size * left * randomBetween(random, 0.65, 1.15)), colour);
  }
}

function raysOf(shape: number, outer: number, inner: number): Path2D {
  const random = createRandom(shape);
  return polygon(
    Array.from({ length: RAYS * 2 }, (_, corner) => {
      const reach = corner % 2 === 0 ? outer * randomBetween(random, 0.6, 0.95) : inner;
      return polar(0, 0, (corner / RAYS) * Math.PI, reach);
    }),
  );
}
