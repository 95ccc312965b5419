import type { Cue, Effects } from '../../../../draw/canvas/effects.ts';
import type { Flash } from '../../../../draw/canvas/flash.ts';
import type { Shake } from '../../../../draw/canvas/shake.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { clamp, type Point } from '../../../../engine/geometry.ts';
import type { LastStandEvent } from '../../rules/events.ts';
import { FIELD } from '../../rules/field.ts';
import type { LastStandState } from '../../rules/state.ts';
import { fireballDrawings } from '../sprites/fireball.ts';

/** What a reaction has to work with. */
export interface Props {
  readonly state: LastStandState;
  readonly effects: Effects;
  readonly shake: Shake;
  /** Over the whole field: red for harm to a hero, and white for a great blast. */
  readonly alarm: Flash;
  readonly glare: Flash;
  /** Sends a ring across the whole field. */
  ripple(from: Point): void;
}

export type EventOf<Type extends LastStandEvent['type']> = Extract<LastStandEvent, { type: Type }>;

/** How far each kind of blow shakes the picture, in units of the field. */
export const JOLTS = { pop: 2.5, thud: 7, blast: 12, disaster: 20 };

/** Few sizes and shapes, because every drawing of each is kept. */
const FIREBALLS = {
  small: { shapes: [fireballDrawings(40, 4)], seconds: 0.3 },
  medium: { shapes: [fireballDrawings(72, 1), fireballDrawings(72, 2)], seconds: 0.42 },
  large: { shapes: [fireballDrawings(135, 3)], seconds: 0.55 },
};

export type FireballSize = keyof typeof FIREBALLS;

/** Leaves words room to rise. */
const HIGHEST_WORDS = 60;

export function fireball({ effects }: Props, cue: Cue, size: FireballSize): void {
  const { shapes, seconds } = FIREBALLS[size];
  const drawings = shapes.at(Math.round(cue.x + cue.y) % shapes.length);
  if (drawings) effects.flipbook(cue, drawings, seconds);
}

/** Moves words until they are on the field. */
export function onField({ x, y }: Point, words: Sprite): Point {
  const margin = words.bounds.width / 2;
  return { x: clamp(x, margin, FIELD.width - margin), y: clamp(y, HIGHEST_WORDS, FIELD.height) };
}

export function float({ effects }: Props, place: Point, words: Sprite): void {
  effects.float(onField(place, words), words);
}
