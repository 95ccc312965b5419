// What the skies are made of.
import {
  DOTS_PER_CELL,
  drawSprite,
  fillDots,
  fillOval,
  type Paints,
  type Sprite,
} from '../../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../../draw/cells/surface.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { createRandom, randomInteger } from '../../../../engine/random.ts';

/** Drawn any smaller, a prop is only litter. */
const MIN_PROP_UNIT = 0.7;

/** `glow` is the sky's colour at the horizon, and `edge` the floor's far edge, which catches it. */
type Palette<Paint extends string> = Readonly<Record<Paint | 'glow' | 'floor' | 'edge', Colour>>;

export interface Sky<Paint extends string = never> {
  readonly paints: Palette<Paint>;
  /** Chosen by hand for a terminal of 256 colours, where the others would all turn grey. */
  readonly in256: Palette<Paint>;
  /** Paints what stands on the horizon. The surface ends there. */
  landscape(sky: CellSurface, paints: Palette<Paint>): void;
}

/** Landscapes are measured in these, about a dot each at 80x24, so that they grow with the surface. */
export function unitOf(sky: CellSurface): number {
  return sky.height / 20;
}

export function drawRidge(sky: CellSurface, colour: Colour, peakUnits: number, phase: number): void {
  const unit = unitOf(sky);
  const horizon = sky.height * DOTS_PER_CELL;
  for (let x = 0; x < sky.width; x++) {
    const zigzag = (period: number): number => Math.abs((((x / unit + phase) % period) / period) * 2 - 1);
    // The middle is left low, as a valley for the sun and the banners.
    const slope = 0.35 + 0.65 * Math.abs((2 * x) / sky.width - 1);
    const height = Math.round((0.25 + 0.5 * zigzag(23) + 0.25 * zigzag(11)) * slope * peakUnits * unit);
    fillDots(sky, { x, y: horizon - height, width: 1, height }, colour);
  }
}

/** A place in dots: a share of the way across, and so many units over the horizon. */
export function placeIn(sky: CellSurface, across: number, upUnits: number): Point {
  return {
    x: Math.round(sky.width * across),
    y: Math.round(sky.height * DOTS_PER_CELL - upUnits * unitOf(sky)),
  };
}

export function drawDisc(sky: CellSurface, { x, y }: Point, radiusUnits: number, colour: Colour): void {
  const radius = Math.round(radiusUnits * unitOf(sky));
  fillOval(sky, { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, colour);
}

export function drawTowers(
  sky: CellSurface,
  colour: Colour,
  tallestUnits: number,
  windowLight?: Colour,
): void {
  const random = createRandom(tallestUnits);
  for (let x = 0; x < sky.width; ) {
    const width = randomInteger(random, 3, 7);
    const height = Math.ceil(randomInteger(random, 1, tallestUnits) * unitOf(sky));
    sky.fill({ x, y: sky.height - height, width, height }, colour);
    for (let floor = 1; floor < height && windowLight !== undefined; floor++) {
      sky.dot(x + randomInteger(random, 1, width - 2), (sky.height - floor) * DOTS_PER_CELL, windowLight);
    }
    x += width + randomInteger(random, 0, 1);
  }
}

/** Stands a sprite on a place, a unit to each of its dots. */
export function drawProp(sky: CellSurface, prop: Sprite, foot: Point, paints: Paints): void {
  if (unitOf(sky) < MIN_PROP_UNIT) return;
  const width = Math.round(prop.width * unitOf(sky));
  const height = Math.round(prop.height * unitOf(sky));
  drawSprite(sky, prop, { x: foot.x - (width >> 1), y: foot.y - height, width, height }, paints);
}
