import type { CartridgeTypes } from '../cartridge/cartridge.ts';
import type { Figure, Picture } from '../cartridge/picture.ts';
import type { Colour } from '../draw/colour.ts';
import type { Grid, Paints } from '../draw/letter-grid.ts';
import type { Point, Size } from '../engine/geometry.ts';

export interface FigureLook {
  /** Shown in turn. One letter is one unit of the field. */
  readonly frames: readonly [Grid, ...Grid[]];
  /** The light that it gives off. */
  readonly glow: Colour;
}

/** All that both hosts need to draw a game that fits on one screen. */
export interface Look<T extends CartridgeTypes = CartridgeTypes> {
  /** The logo: up to five letters fit every terminal. */
  readonly title: string;
  /** Of the logo, and of a burst. */
  readonly colour: Colour;
  /** A unit is a dot on the smallest terminal, which has room for 80 by 44. */
  readonly field: Size;
  readonly sky: readonly [top: Colour, bottom: Colour];
  /** Repeated along the foot of the sky. */
  readonly skyline: Grid;
  readonly paints: Paints;
  readonly figures: Readonly<Record<Figure, FigureLook>>;
  /** The first figure is the player's. One that keeps its place in the list glides between steps. */
  pictureOf(state: T['state']): Picture;
  /** Where an event throws sparks, if it does. */
  burstOf(event: T['event']): Point | undefined;
}
