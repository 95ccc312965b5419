// The view works in the pixels of the art, of which a tile has 16. The rules work in px, of which it has 24.
import type { Frame } from '../../../cartridge/art.ts';
import { grown } from '../../../draw/canvas/areas.ts';
import type { Layers } from '../../../draw/canvas/layers.ts';
import { contains, type Point } from '../../../engine/geometry.ts';
import type { MazeCartridge } from '../cartridge.ts';
import type { MazeState } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';
import { SIDE } from './school/survey.ts';

export type MazeFrame = Frame<MazeCartridge>;

/** All that the parts of the view share while they draw one frame. */
export interface Stage extends Layers {
  readonly frame: MazeFrame;
  /** Where to draw something of the rules' that moves. */
  placeOf(mover: Point): Point;
}

/** How far below their centre people meet the floor, and how far above it their heads end. */
export const FOOT = 7;
export const CROWN = 12;

export function pixelsIn(px: number): number {
  return (px * SIDE) / TILE;
}

export function toPixels({ x, y }: Point): Point {
  return { x: pixelsIn(x), y: pixelsIn(y) };
}

export function toRules({ x, y }: Point): Point {
  return { x: (x * TILE) / SIDE, y: (y * TILE) / SIDE };
}

/** Whether anything within `reach` of a place may be on show. */
export function isNear({ shown }: Layers, place: Point, reach = 2 * SIDE): boolean {
  return contains(grown(shown, reach), place);
}

export function isAtExit({ phase }: MazeState): boolean {
  return phase === 'report' || phase === 'finished';
}
