// A frame of a scrolling world in pixel art: the field, and the glass over it that words are written on.
import { type Box, clamp, type Point, type Size } from '../../engine/geometry.ts';
import { areaShown, type Camera } from './camera.ts';
import { idleSeconds } from './easing.ts';
import { ORIGIN, type Sprite, type Surface } from './sprite.ts';
import { Stamper } from './stamper.ts';

export interface Layers {
  readonly frame: { readonly seconds: number; readonly reducedMotion: boolean };
  /** The clock of idle animations, which reduced motion stops. */
  readonly idleSeconds: number;
  /** In the pixels of the world. */
  readonly field: Stamper;
  readonly shown: Box;
  /** For words, in about the page's pixels. It never shakes. */
  readonly glass: Stamper;
  readonly glassSize: Size;
  toGlass(place: Point): Point;
}

/** Something that hides what stands behind it. `y` is where it meets the ground. */
export interface Standing {
  readonly y: number;
  draw(): void;
}

/** Words are at their own size while the world is at this scale, and grow with it from there. */
const SCALE_OF_WORDS = 3;

/** A phone's pixels are small, and its words must not be. */
function glassScaleFor(fieldScale: number): number {
  return Math.max(fieldScale / SCALE_OF_WORDS, globalThis.devicePixelRatio || 1);
}

/** Takes over the sprites of the frame before. */
export function layersOf(
  surface: Surface,
  frame: Layers['frame'],
  { camera, shaken }: { readonly camera: Camera; readonly shaken: Camera },
  previous: Layers | undefined,
): Layers {
  const scale = glassScaleFor(camera.scale);
  return {
    frame,
    idleSeconds: idleSeconds(frame),
    field: new Stamper(surface, shaken, previous?.field),
    shown: areaShown(camera, surface),
    glass: new Stamper(surface, { ...ORIGIN, scale }, previous?.glass),
    glassSize: { width: surface.width / scale, height: surface.height / scale },
    toGlass: ({ x, y }) => ({
      x: (x * camera.scale + camera.x) / scale,
      y: (y * camera.scale + camera.y) / scale,
    }),
  };
}

export function shifted(place: Point, x: number, y: number): Point {
  return { x: place.x + x, y: place.y + y };
}

/** From -1 to 1 and back, so many times a second. */
export function sway({ idleSeconds }: Layers, hertz: number, phase = 0): number {
  return Math.sin(2 * Math.PI * hertz * idleSeconds + phase);
}

/** For a sprite whose origin is its middle: it is pushed in from the edges of the glass. */
export function stampInSight({ glass, glassSize }: Layers, sprite: Sprite, { x, y }: Point): void {
  const { width, height } = sprite.bounds;
  glass.stamp(sprite, {
    x: clamp(x, width / 2, glassSize.width - width / 2),
    y: clamp(y, height / 2, glassSize.height - height / 2),
  });
}
