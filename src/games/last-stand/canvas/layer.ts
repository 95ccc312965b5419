import type { Frame } from '../../../cartridge/art.ts';
import { progressOf } from '../../../draw/canvas/easing.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import type { Box, Point, Size } from '../../../engine/geometry.ts';
import type { LastStandCartridge } from '../cartridge.ts';
import type { LastStandEvent } from '../rules/events.ts';
import { FIELD } from '../rules/field.ts';
import type { LastStandState } from '../rules/state.ts';
import { BEATS } from './sprites/brush.ts';

export type LastStandFrame = Frame<LastStandCartridge>;

/** A way to draw on the surface, and how much of the surface there is in its units. */
export interface Pane {
  readonly stamper: Stamper;
  readonly shown: Box;
}

export interface Panes {
  readonly field: Pane;
  /** For read-outs. It never shakes, and stays legible where the field is drawn small. */
  readonly glass: Pane;
}

/** One part of the picture, with whatever it must remember between frames. */
export interface Layer {
  step?(state: LastStandState, events: readonly LastStandEvent[]): void;
  draw(panes: Panes, frame: LastStandFrame): void;
}

const BEATS_A_SECOND = 14;
/** A thing is solid once this much of it, or all of it, is on the field. */
const THRESHOLD_DEPTH = 50;

export function beatAt(seconds: number): number {
  return Math.floor(seconds * BEATS_A_SECOND) % BEATS;
}

/** The scenery runs on past the field, where the rules have nothing: so things fade as they cross its edge. */
export function presenceOf({ x, y }: Point, { width, height }: Size): number {
  const along = (centre: number, length: number, room: number): number => {
    const depth = Math.min(centre, room - centre) + length / 2;
    return progressOf(depth, 0, Math.min(length, THRESHOLD_DEPTH));
  };
  return Math.min(along(x, width, FIELD.width), along(y, height, FIELD.height));
}
