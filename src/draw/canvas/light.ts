// The house finishes. Light always comes from the top left.
import type { Point, Size } from '../../engine/geometry.ts';
import { createRandom, randomBetween } from '../../engine/random.ts';
import { type Colour, css, shade, tint } from '../colour.ts';
import { WHITE } from '../palette.ts';
import type { Painter } from './painter.ts';
import { oval, polar, polygon, star, TAU } from './shapes.ts';

export const SHADOW = 0x03040c;

const STARLIGHT = 0xc4ceff;
const AREA_PER_STAR = 3000;
const GLOW_FALLOFF = [1, 0.5, 0.2, 0.06, 0];

export function glow(
  painter: Painter,
  { x, y }: Point,
  radius: number,
  colour: Colour,
  strength: number,
): void {
  const falloff = GLOW_FALLOFF.map((level) => css(colour, level * strength));
  painter.blended('lighter', () => painter.fill(oval(x, y, radius), painter.radial(x, y, radius, falloff)));
}

export function sparkle(painter: Painter, place: Point, size: number, colour: Colour): void {
  glow(painter, place, size * 2, colour, 0.4);
  painter.fill(star(place.x, place.y, size, size * 0.24, 4), tint(colour, 0.7));
}

/** A flame or a trail: `radius` wide at its head, and fading to a point at its tail. */
export function streak(painter: Painter, head: Point, tail: Point, radius: number, colour: Colour): void {
  const across = Math.atan2(tail.y - head.y, tail.x - head.x) + TAU / 4;
  const wedge = polygon([
    polar(head.x, head.y, across, radius),
    tail,
    polar(head.x, head.y, across, -radius),
  ]);
  const fading = painter.linear(head.x, head.y, tail.x, tail.y, [css(colour, 0.85), css(colour, 0)]);
  painter.blended('lighter', () => painter.fill(wedge, fading));
}

export function starfield(painter: Painter, { width, height }: Size, seed: number): void {
  const random = createRandom(seed);
  for (let stars = 0; stars < (width * height) / AREA_PER_STAR; stars++) {
    const x = randomBetween(random, 0, width);
    const y = randomBetween(random, 0, height);
    const dot = oval(x, y, randomBetween(random, 0.5, 1.3));
    painter.fill(dot, css(STARLIGHT, randomBetween(random, 0.1, 0.55)));
  }
}

interface Slab {
  readonly colour: Colour;
  readonly top: number;
  readonly bottom: number;
  readonly depth: number;
  /** By default it does. */
  readonly castsShadow?: boolean;
}

/** A slab's side is built up from layers a pixel apart, or this far where pixels are smaller. */
const FINEST_LAYER = 0.5;

/** The glossy, extruded finish of logos and sweets. */
export function candy(painter: Painter, path: Path2D, slab: Slab): void {
  const { colour, top, bottom, depth, castsShadow = true } = slab;
  if (castsShadow) painter.at({ x: depth * 0.4, y: depth + 3 }, () => painter.fill(path, css(SHADOW, 0.45)));
  const step = Math.max(FINEST_LAYER, 1 / painter.pixelsPerUnit);
  for (let y = depth; y > 0; y -= step) painter.at({ y }, () => painter.fill(path, shade(colour, 0.52)));
  painter.fill(path, painter.linear(0, top, 0, bottom, [tint(colour, 0.25), colour, shade(colour, 0.14)]));
  painter.rim(path, -2, -2, css(shade(colour, 0.5), 0.35));
  painter.rim(path, 4, 5, css(WHITE, 0.13));
  painter.rim(path, 1.2, 2, css(WHITE, 0.55));
}
