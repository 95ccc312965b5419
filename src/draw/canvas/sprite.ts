import type { Box, Point, Size } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import { remembered } from '../remembered.ts';
import { fitCamera } from './camera.ts';
import { Painter } from './painter.ts';
import { box, TAU } from './shapes.ts';

/** A picture that is painted once, however costly, and then only copied. */
export interface Sprite {
  /** Names the picture and all that it depends on. Sprites with one key look the same. */
  readonly key: string;
  /** All that it paints, around its origin. */
  readonly bounds: Box;
  paint(painter: Painter): void;
}

/** A canvas, measured in its own pixels. */
export interface Surface extends Readonly<Size> {
  readonly context: CanvasRenderingContext2D;
}

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };

/** Bounds that reach equally far to either side of the origin. */
export function around(reachX: number, reachY = reachX): Box {
  return { x: -reachX, y: -reachY, width: 2 * reachX, height: 2 * reachY };
}

/** The least box around some points, with a margin. */
export function boundsOf(points: readonly Point[], margin = 0): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** The sprite at another size, painted afresh and so still sharp. */
export function scaled(sprite: Sprite, scale: number): Sprite {
  const { x, y, width, height } = sprite.bounds;
  return {
    key: `${sprite.key} scaled ${scale}`,
    bounds: { x: x * scale, y: y * scale, width: width * scale, height: height * scale },
    paint: (painter) => painter.at({ scale }, () => sprite.paint(painter)),
  };
}

/** The sprite turned about its origin, to the nearest of so many angles in a full turn. Each is cached. */
export function turned(sprite: Sprite, radians: number, angles: number): Sprite {
  const { x, y, width, height } = sprite.bounds;
  const angle = Math.round((radians / TAU) * angles) % angles;
  return {
    key: `${sprite.key} turned ${angle}/${angles}`,
    bounds: around(Math.hypot(Math.max(-x, x + width), Math.max(-y, y + height))),
    paint: (painter) => painter.at({ turn: (angle / angles) * TAU }, () => sprite.paint(painter)),
  };
}

/** As `turned`, for a sprite that turns in every frame: it makes each angle's sprite only once. */
export function turning(sprite: Sprite, angles: number): (radians: number) => Sprite {
  const atAngle = remembered((angle: number) => turned(sprite, (angle / angles) * TAU, angles));
  return (radians) => atAngle(Math.round((radians / TAU) * angles) % angles);
}

/** The sprite's shape in one colour. It stains all that is under it, so it must be stamped from a cache. */
export function silhouette(sprite: Sprite, colour: Colour): Sprite {
  const { x, y, width, height } = sprite.bounds;
  return {
    key: `${sprite.key} silhouette ${colour}`,
    bounds: sprite.bounds,
    paint(painter) {
      sprite.paint(painter);
      painter.blended('source-in', () => painter.fill(box(x, y, width, height), colour));
    },
  };
}

/** Paints straight onto a surface, with `frame` centred and as large as fits. */
export function paintToFit(surface: Surface, frame: Box, paint: (painter: Painter) => void): void {
  const painter = new Painter(surface.context);
  painter.at(fitCamera(frame, surface), () => paint(painter));
}

/** The shorter side of a backdrop, in the units of the art. */
const BACKDROP_SIDE = 720;

/** Paints straight onto a surface of any shape. `paint` is told how much there is to cover. */
export function paintBackdrop(surface: Surface, paint: (painter: Painter, size: Size) => void): void {
  const painter = new Painter(surface.context);
  const scale = Math.min(surface.width, surface.height) / BACKDROP_SIDE;
  painter.at({ scale }, () =>
    paint(painter, { width: surface.width / scale, height: surface.height / scale }),
  );
}
