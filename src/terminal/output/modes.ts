// The terminal's modes. Each stands beside its undoing, so that none can be left on.
import { WANTED_KEYBOARD_FLAGS } from '../input/keyboard.ts';
import { toAscii } from './ascii.ts';
import { CSI } from './pen.ts';

type Mode = readonly [set: string, restore: string];

function privateMode(number: number): Mode {
  return [`${CSI}?${number}h`, `${CSI}?${number}l`];
}

function without([set, restore]: Mode): Mode {
  return [restore, set];
}

/** Synchronised output: the terminal shows nothing of what lies between these until it has it all. */
export const [HOLD_PICTURE, RELEASE_PICTURE] = privateMode(2026);

const MODES: Readonly<Record<string, Mode>> = {
  savedTitle: [`${CSI}22;2t`, `${CSI}23;2t`],
  alternateScreen: privateMode(1049),
  plainColours: [`${CSI}m`, `${CSI}m`],
  hiddenCursor: without(privateMode(25)),
  // With wrapping on, writing the last cell would scroll the screen.
  noWrapping: without(privateMode(7)),
  mouseButtons: privateMode(1000),
  // Each mouse mode replaces the last, so a terminal keeps the best that it has.
  mouseDrags: privateMode(1002),
  mouseMotion: privateMode(1003),
  sgrMouse: privateMode(1006),
  focusReports: privateMode(1004),
  bracketedPaste: privateMode(2004),
  // Each screen has its own stack of keyboard modes, so this comes inside the alternate screen.
  kittyKeyboard: [`${CSI}>${WANTED_KEYBOARD_FLAGS}u${CSI}?u`, `${CSI}<u`],
  // An exit in the middle of a frame would leave the picture held.
  heldPicture: ['', RELEASE_PICTURE],
};

export const SET_MODES = Object.values(MODES)
  .map(([set]) => set)
  .join('');

export const RESTORE_MODES = Object.values(MODES)
  .map(([, restore]) => restore)
  .reverse()
  .join('');

export const BELL = '\x07';

/** A control character in the title would end it early, and the rest would drive the terminal. */
export function setTitle(title: string, isUnicode: boolean): string {
  const text = title.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '');
  return `\x1b]2;${isUnicode ? text : [...text].map(toAscii).join('')}\x1b\\`;
}

export function setClipboard(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
}
