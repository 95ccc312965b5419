// How a game is played on a touch screen.
import type { ActionButton } from './hud.ts';

/**
 * What a finger does wherever there is no button. All but `sticks` reach the controller as its pointer.
 * - `slide` and `drag`: it pulls something along a line, or anywhere, from a place of its own off the field.
 * - `swipe` and `tap`: it acts on the field itself.
 * - `sticks`: it tilts a stick that appears where it lands. The left half moves, and the right half aims.
 */
export type Gesture = 'slide' | 'drag' | 'swipe' | 'tap' | 'sticks';

export interface TouchScheme {
  readonly gesture: Gesture;
  /** A few words, shown where the thumb belongs. */
  readonly cue: string;
  /** A sentence or two for How to Play. */
  readonly help: string;
  /** The action that a tap of any finger presses. */
  readonly tapAction?: string;
  /** Whether the field is so wide that someone with an upright phone should be told to turn it. */
  readonly prefersSideways?: boolean;
}

export type TouchSign = 'dash' | 'slash' | 'hand' | 'bomb' | 'pencil';

/** With a sign, it is a round button that acts as a thumb lands, and holds its action for as long as that stays. */
export interface TouchButton extends ActionButton {
  readonly sign?: TouchSign;
}
