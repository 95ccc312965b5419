import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import type { StampStyle } from '../../../../draw/canvas/stamper.ts';
import type { Point } from '../../../../engine/geometry.ts';
import type { Part } from '../../rules/bosses/state.ts';
import type { Face } from './sprites/face.ts';

/** A part where it is to be drawn, in the units of the art, on a board of the usual size. */
export interface Placed extends Point {
  readonly part: Part;
  readonly radius: number;
  /** The way that it moves, in radians. */
  readonly heading: number;
  /** From 0 as it appears, up to 1. */
  readonly growth: number;
}

/** A boss at one moment, and the means to draw it: in play, or once for a figure. */
export interface Pose {
  readonly parts: readonly Placed[];
  readonly face: Face;
  /** The clock of idle animations. */
  readonly seconds: number;
  /** How white a wound has turned its weak part, from 0 to 1. */
  readonly flash: number;
  stamp(sprite: Sprite, place: Point, style?: StampStyle): void;
  leaning(pivot: Point, radians: number, draw: () => void): void;
}
