// The ways terminals name keys, turned into the names of `KeyboardEvent.code`.
import type { KeyInput } from './events.ts';

export const UNKNOWN_KEY = 'Unidentified';

/** What each key of a US keyboard types, without Shift and with it. */
const SYMBOL_KEYS: Readonly<Record<string, string>> = {
  Backquote: '`~',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: '\'"',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
  Space: ' ',
  Enter: '\r\n',
  Tab: '\t',
  Backspace: '\x7f\b',
  Escape: '\x1b',
};
const SHIFTED_DIGITS = ')!@#$%^&*(';

/** By the last character of a CSI or SS3 sequence. */
export const LETTERED_KEYS: Readonly<Record<string, string>> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  F: 'End',
  H: 'Home',
  P: 'F1',
  Q: 'F2',
  R: 'F3',
  S: 'F4',
  Z: 'Tab',
};

/** What the keypad types, by the character after `ESC O`. */
export const APPLICATION_KEYPAD: Readonly<Record<string, string>> = {
  ...{ ' ': ' ', I: '\t', M: '\r', X: '=', j: '*', k: '+', l: ',', m: '-', n: '.', o: '/' },
  ...Object.fromEntries([...'pqrstuvwxy'].map((final, digit) => [final, String(digit)])),
};

/** By the number before a `~`. */
export const NUMBERED_KEYS: Readonly<Record<number, string>> = {
  1: 'Home',
  2: 'Insert',
  3: 'Delete',
  4: 'End',
  5: 'PageUp',
  6: 'PageDown',
  7: 'Home',
  8: 'End',
  11: 'F1',
  12: 'F2',
  13: 'F3',
  14: 'F4',
  15: 'F5',
  17: 'F6',
  18: 'F7',
  19: 'F8',
  20: 'F9',
  21: 'F10',
  23: 'F11',
  24: 'F12',
};

/** The kitty protocol numbers keys that type nothing of their own from Unicode's private use area. */
const PRIVATE_USE = { first: 57344, last: 63743 };
const FIRST_KEYPAD_CODE = 57399;
const KEYPAD_CHARS = '0123456789./*-+\r=,';
/** Named for the keys they double, as other terminals send them, so that one set of bindings fits all. */
const KEYPAD_KEYS: readonly string[] = [
  ...[...KEYPAD_CHARS].map(keyOfChar),
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'],
  ...['PageUp', 'PageDown', 'Home', 'End', 'Insert', 'Delete'],
];

const LAST_CODE_POINT = 0x10ffff;
/** Ctrl+A to Ctrl+Z arrive as the letter's code less this. */
const CONTROL_OFFSET = 0x60;
/** The controls that do not follow that rule. */
const ODD_CHORDS: Readonly<Record<string, string>> = { '\0': ' ', '\x1e': '6', '\x1f': '/' };

/** Both cases of a letter are one key, so Caps Lock changes nothing. */
function keyOfChar(char: string): string {
  if (/^[a-z]$/i.test(char)) return `Key${char.toUpperCase()}`;
  if (/^\d$/.test(char)) return `Digit${char}`;
  if (SHIFTED_DIGITS.includes(char)) return `Digit${SHIFTED_DIGITS.indexOf(char)}`;
  return Object.keys(SYMBOL_KEYS).find((key) => SYMBOL_KEYS[key]?.includes(char)) ?? UNKNOWN_KEY;
}

/** The character with this code, or the empty string where it is a control or no character at all. */
export function printable(code: number): string {
  const char = code <= LAST_CODE_POINT ? String.fromCodePoint(code) : '';
  return /[\p{Cc}\p{Co}\p{Cs}]/u.test(char) ? '' : char;
}

/** What a key of the kitty protocol types, the keypad's included. */
export function textOfCode(code: number): string {
  return printable(KEYPAD_CHARS.codePointAt(code - FIRST_KEYPAD_CODE) ?? code);
}

/** Nothing for Shift, Caps Lock, the media keys and their like, which other terminals never send. */
export function keyOfCode(code: number): string | undefined {
  if (code >= PRIVATE_USE.first && code <= PRIVATE_USE.last) return KEYPAD_KEYS[code - FIRST_KEYPAD_CODE];
  return code <= LAST_CODE_POINT ? keyOfChar(String.fromCodePoint(code)) : undefined;
}

/** A character that came outside any escape sequence. */
export function bareKey(char: string): KeyInput {
  const code = char.codePointAt(0) ?? 0;
  const text = printable(code);
  const named = keyOfChar(char);
  const isChord = named === UNKNOWN_KEY && char < ' ';
  const key = isChord
    ? `Ctrl+${keyOfChar(ODD_CHORDS[char] ?? String.fromCodePoint(code + CONTROL_OFFSET))}`
    : named;
  return { kind: 'key', key, phase: 'press', text, isShifted: false, isBare: true };
}
