// How a game looks and sounds. A game has one art for each host, and neither host loads the other's.
import type { CellSurface } from '../draw/cells/surface.ts';
import type { Sound, Tune } from '../draw/sound/notation.ts';
import type { Point, Size } from '../engine/geometry.ts';
import type { CartridgeTypes } from './cartridge.ts';
import type { Figure, Picture } from './picture.ts';

/** All that a view is given to draw one frame. */
export interface Frame<T extends CartridgeTypes = CartridgeTypes> {
  readonly state: T['state'];
  /** Nothing in a preview or a replay. */
  readonly scene: T['scene'] | undefined;
  /** Where a ghost's figure stands at this instant, in a race. */
  readonly ghost?: Readonly<Point> | undefined;
  /** The only clock a view may animate by: it stands still in a pause, so a paused frame never changes. */
  readonly seconds: number;
  /** Since this view's last frame, in seconds. */
  readonly elapsed: number;
  /** How far to draw things from where they were before the last step (0) to where they are (1). */
  readonly blend: number;
  /** No shake, no flashes, little that drifts. */
  readonly reducedMotion: boolean;
  /** A self-playing game, on a surface of any shape and as small as a lobby card: fill it, and crop. */
  readonly isPreview: boolean;
}

/** Draws the field of one run. It keeps what the rules do not: particles, trails, animations. */
export interface View<Surface, T extends CartridgeTypes = CartridgeTypes> {
  /** After every step. A view may begin at any point of a run. */
  step(state: T['state'], events: readonly T['event'][]): void;
  /** Covers the whole surface. A canvas keeps its last frame until its size changes, so there it may skip what has not changed. */
  draw(surface: Surface, frame: Frame<T>): void;
  /** Turns a place on the surface last drawn into the units of the field. */
  locate(place: Point): Point;
}

/** A canvas, measured in its own pixels. Its context starts untransformed. */
export interface CanvasSurface extends Readonly<Size> {
  readonly context: CanvasRenderingContext2D;
}

export interface CanvasArt<T extends CartridgeTypes = CartridgeTypes> {
  /** Width over height of the field, which stands between panels. Without one, it fills the window between the bars. */
  aspect?(state: T['state']): number;
  createView(): View<CanvasSurface, T>;
  /** Centred, as large as fits, on a clear ground. The surface is about three times as wide as high. */
  drawLogo(surface: CanvasSurface): void;
  /** The quiet ground behind the title screen. */
  drawBackdrop(surface: CanvasSurface): void;
  /** Centred, as large as fits, on a clear ground. */
  drawFigure(surface: CanvasSurface, figure: Figure): void;
  drawPicture(surface: CanvasSurface, picture: Picture): void;
  /** It loads apart, since nothing may sound before the player's first gesture. */
  soundtrack(): Promise<Soundtrack<T>>;
}

export interface Soundtrack<T extends CartridgeTypes = CartridgeTypes> {
  soundOf(event: T['event']): Sound | undefined;
  /** The music for this moment of a run, or without one, for the title screen. A game may have none. */
  tuneOf?(state: T['state'] | undefined): Tune;
}

export interface CellArt<T extends CartridgeTypes = CartridgeTypes> {
  /**
   * The status bar is always the top row. `bars` keeps the bottom row for keys and effects, leaving 80x22
   * at the least; `margin` keeps eight columns at the right for them, leaving 72x23, or 72x22 in a replay.
   */
  readonly layout: 'bars' | 'margin';
  createView(): View<CellSurface, T>;
  /** Centred, over what is there, on a surface of at least 38x7. */
  drawLogo(surface: CellSurface): void;
  /** Centred, over what is there, on a surface of 7x1. */
  drawFigure(surface: CellSurface, figure: Figure): void;
  /** Covers a surface of at least 28x10. */
  drawPicture(surface: CellSurface, picture: Picture): void;
}
