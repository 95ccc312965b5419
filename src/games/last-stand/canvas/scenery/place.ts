// What a stage's scenery is made of. All is measured in the units of the field.
import type { Painter } from '../../../../draw/canvas/painter.ts';
import type { Sheet } from '../../../../draw/canvas/stamper.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { Box } from '../../../../engine/geometry.ts';
import type { Random } from '../../../../engine/random.ts';

export interface Moment {
  readonly seconds: number;
  /** Nothing may flash, and little should drift. */
  readonly isCalm: boolean;
}

/** Stamps what moves. It keeps nothing, so one moment always looks the same. */
export type Life = (sheet: Sheet, moment: Moment) => void;

export type Coat = (painter: Painter, random: Random, length: number) => void;

/** A band of scenery that is painted once. What runs off one end comes back at the other. */
export interface Strip {
  readonly top: number;
  readonly bottom: number;
  /** Tints its foot, which parts it from the layer in front. */
  readonly mist?: Colour;
  /** Each goes all the way round before the next, so that they overlap alike at the join. */
  readonly coats: readonly Coat[];
}

/** All that is equally far away. */
export interface Layer {
  /** It repeats after this. */
  readonly length: number;
  /** Leftwards, in units a second. */
  readonly speed: number;
  readonly strip?: Strip;
  /** Over the strip, and carried along with it. */
  readonly life?: Life;
}

export interface Place {
  /** Covers `view`, which may reach past the field on any side, with what is too far away to move. */
  paintSky(painter: Painter, view: Box): void;
  /** The furthest first. */
  readonly layers: readonly Layer[];
}
