import type { Cue, Effects } from '../../../../draw/canvas/effects.ts';
import type { Flash } from '../../../../draw/canvas/flash.ts';
import type { Shake } from '../../../../draw/canvas/shake.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { clamp, type Point } from '../../../../engine/geometry.ts';
import type { BricksEvent } from '../../rules/events.ts';
import type { BricksState } from '../../rules/state.ts';
import { COLUMN, fieldOf, ROW, toArt } from '../field.ts';
import { isCrowded } from '../layer.ts';

/** What a reaction has to work with. */
export interface Props {
  readonly state: BricksState;
  readonly effects: Effects;
  readonly shake: Shake;
  /** A red flash over the whole field. */
  readonly alarm: Flash;
}

export type EventOf<Type extends BricksEvent['type']> = Extract<BricksEvent, { type: Type }>;

/** How far each kind of blow shakes the court, in the units of the art. */
export const JOLTS = { brick: 1.2, thud: 4, blast: 7, disaster: 12 };
export const HULL_GREY = 0xc0c6ec;

/** Leaves words room to rise under the top wall and the health bar. */
const HIGHEST_WORDS = 3 * ROW;

export function cue(cells: Point, delay = 0): Cue {
  return { ...toArt(cells), delay };
}

/** Moves words until they are clear of the walls. */
export function withinWalls({ config }: BricksState, place: Cue, words: Sprite): Cue {
  const margin = words.bounds.width / 2 + COLUMN;
  const x = clamp(place.x, margin, fieldOf(config).width - margin);
  return { ...place, x, y: Math.max(place.y, HIGHEST_WORDS) };
}

export function float({ state, effects }: Props, place: Cue, words: Sprite): void {
  effects.float(withinWalls(state, place, words), words);
}

export function strike({ state, effects }: Props, cells: Point, colour: Colour, sparks: number): void {
  effects.sparkle(cue(cells), colour, 17);
  if (!isCrowded(state)) effects.sparks(cue(cells), colour, sparks);
}
