import type { Point } from '../engine/geometry.ts';

/** A button of the standard gamepad, by position. The sticks' own are pressed by pushing them in. */
export type PadButton =
  | 'south'
  | 'east'
  | 'west'
  | 'north'
  | 'left-bumper'
  | 'right-bumper'
  | 'left-trigger'
  | 'right-trigger'
  | 'select'
  | 'start'
  | 'left-stick'
  | 'right-stick'
  | 'up'
  | 'down'
  | 'left'
  | 'right';

/** Something a player can do, with its default bindings. */
export interface Action {
  readonly id: string;
  readonly label: string;
  /** Up to two keys, by position, as `KeyboardEvent.code` names them: `KeyA`, `Space`, `Ctrl+KeyL`. */
  readonly keys: readonly string[];
  /** Where this is a direction, the left stick does the action too, whatever button it is given. */
  readonly pad?: PadButton;
  /** From 0, in a game for two: whose it is. Each player's pad presses their own actions. */
  readonly player?: number;
  /** The word under which its key is shown during play, until first used. Actions may share one. */
  readonly hint?: string;
  /** Where no key release is reported, a press stays on until another action of this group replaces it. */
  readonly latch?: string;
  /** The latch groups that it turns off. Such an action is offered only where keys latch. */
  readonly stops?: readonly string[];
  /** Whether a held key presses it again and again, as moving a cursor wants. */
  readonly repeats?: boolean;
}

/** What the player last played with. A mouse goes with the keys. */
export type Device = 'keys' | 'pad' | 'touch';

/** `latched`: pressed on a terminal that does not say whether the key is still down. */
export type Hold = 'up' | 'down' | 'latched';

/** The mouse or a finger, in the units of the game's field. */
export interface Pointer extends Readonly<Point> {
  /** Since the last poll. */
  readonly moved: boolean;
  /** Since the last poll. */
  readonly pressed: boolean;
  readonly down: boolean;
  /** For a touch: where it is on the glass and where it landed, in CSS pixels, which no scrolling shifts. */
  readonly finger: (Readonly<Point> & { readonly landing: Readonly<Point> }) | undefined;
}

/** The player's devices, as a controller sees them at one poll. */
export interface Controls {
  /** For a controller's own waits. A turn-based game is polled at no steady rate, so it cannot count polls. */
  readonly nowMs: number;
  /** Whether it was pressed since the last poll, however briefly. */
  pressed(action: string): boolean;
  /** A tap shorter than a tick still reads as `down` for one poll. */
  hold(action: string): Hold;
  /** Turns a latched action off, as when the paddle reaches a wall. */
  unlatch(action: string): void;
  readonly pointer: Pointer | undefined;
  /** The left stick, each axis from -1 to 1, and 0 inside its dead zone: one player's, or else anyone's. */
  stick(player?: number): Readonly<Point>;
  /** The right stick, likewise. */
  aimStick(player?: number): Readonly<Point>;
}
