import type { Point } from '../../engine/geometry.ts';

export interface KeyInput {
  readonly kind: 'key';
  /** As `KeyboardEvent.code` names it, after `Ctrl+` where that is held. */
  readonly key: string;
  readonly phase: 'press' | 'repeat' | 'release';
  /** What it types, if anything. */
  readonly text: string;
  readonly isShifted: boolean;
  /** What is printed on the key, where the terminal says that the layout has another letter there. */
  readonly label?: string;
  /** It came as a bare character, as it does from terminals that report no releases. */
  readonly isBare?: boolean;
}

/** The left button, or no button, at a cell counted from 0. */
export interface MouseInput extends Readonly<Point> {
  readonly kind: 'mouse';
  readonly phase: 'move' | 'drag' | 'down' | 'up';
}

/** What a player does. */
export type PlayerInput =
  | KeyInput
  | MouseInput
  | { readonly kind: 'wheel'; readonly rows: number }
  | { readonly kind: 'paste'; readonly text: string }
  | { readonly kind: 'focus'; readonly isFocused: boolean };

/** The terminal's answers to our questions, which arrive among the keys. */
export type Reply =
  { readonly kind: 'keyboard-flags'; readonly flags: number } | { readonly kind: 'receipt' };

export type TerminalInput = PlayerInput | Reply;
