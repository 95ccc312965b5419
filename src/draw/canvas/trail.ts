import type { Point } from '../../engine/geometry.ts';
import { distanceBetween } from '../../engine/heading.ts';
import { type Colour, css } from '../colour.ts';
import type { Painter, Paper } from './painter.ts';

export interface Ribbon {
  readonly colour: Colour;
  /** Half its width at the head. */
  readonly radius: number;
}

interface Leg extends Point {
  /** Its direction, of length 1. */
  readonly dx: number;
  readonly dy: number;
  length: number;
}

/** The cosine of the slightest bend that begins a new leg. */
const STRAIGHT_ON = 0.999;
const HEAD_OPACITY = 0.75;

/** Lays each ribbon along each path, which lists places from the newest back. Ribbons taper and fade. */
export function drawTrails(painter: Painter, paths: readonly Point[][], ribbons: readonly Ribbon[]): void {
  const trails = paths.map(legsOf);
  painter.blended('lighter', () => {
    for (const { colour, radius } of ribbons) {
      // Gradients are slow to make, so every leg is mapped onto this one, from 0 at the head to 1 at the tail.
      painter.context.fillStyle = painter.linear(0, 0, 1, 0, [css(colour, HEAD_OPACITY), css(colour, 0)]);
      for (const legs of trails) fillRibbon(painter.context, legs, radius);
    }
  });
}

/** Joins the steps of a straight run, so that most trails are one shape. */
function legsOf(path: readonly Point[]): Leg[] {
  const legs: Leg[] = [];
  path.forEach((from, index) => {
    const to = path[index + 1] ?? from;
    const length = distanceBetween(from, to);
    if (length === 0) return;
    const dx = (to.x - from.x) / length;
    const dy = (to.y - from.y) / length;
    const last = legs.at(-1);
    if (last && last.dx * dx + last.dy * dy > STRAIGHT_ON) last.length += length;
    else legs.push({ x: from.x, y: from.y, dx, dy, length });
  });
  return legs;
}

function fillRibbon(context: Paper, legs: readonly Leg[], radius: number): void {
  const total = legs.reduce((sum, leg) => sum + leg.length, 0);
  let travelled = 0;
  for (const { x, y, dx, dy, length } of legs) {
    const near = travelled / total;
    const far = (travelled + length) / total;
    context.save();
    context.transform(
      dx * total,
      dy * total,
      -dy * radius,
      dx * radius,
      x - dx * travelled,
      y - dy * travelled,
    );
    context.beginPath();
    context.moveTo(near, 1 - near);
    context.lineTo(far, 1 - far);
    context.lineTo(far, far - 1);
    context.lineTo(near, near - 1);
    context.fill();
    context.restore();
    travelled += length;
  }
}
