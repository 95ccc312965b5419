import type { Point } from '../../engine/geometry.ts';

/** What the use key would do now, and where that thing is. */
export interface Prompt extends Readonly<Point> {
  /** As it is printed on the player's keyboard, gamepad or screen. */
  readonly key: string;
  readonly text: string;
}

/** A lesson from the companion, or why nothing happened. At most about 70 characters. */
export interface Speech {
  readonly kind: 'lesson' | 'refusal';
  readonly text: string;
}

/** What the controller keeps for the views. */
export interface OutpostScene {
  prompt: Prompt | undefined;
  speech: Speech | undefined;
  /** The key of each slot of the belt. */
  beltKeys: readonly string[];
  /** From 0: the slot that a gamepad has chosen, if any has. */
  chosenSlot: number | undefined;
  /** Where the pointer aims, in the world, while it is in use. */
  aim: Point | undefined;
  isAutoFiring: boolean;
}
