// What one whole control sequence means, after xterm's conventions and the kitty keyboard protocol.
import type { KeyInput, TerminalInput } from './events.ts';
import {
  APPLICATION_KEYPAD,
  bareKey,
  keyOfCode,
  LETTERED_KEYS,
  NUMBERED_KEYS,
  printable,
  textOfCode,
  UNKNOWN_KEY,
} from './key-names.ts';
import { decodeMouse } from './mouse.ts';

const MODIFIER = { shift: 1, alt: 2, ctrl: 4, super: 8, hyper: 16, meta: 32, capsLock: 64 };
/** Chords with these are the desktop's: Command+C copies, and must not quit. */
const DESKTOP_MODIFIERS = MODIFIER.super | MODIFIER.hyper | MODIFIER.meta;
const KEY_PHASES: Readonly<Record<number, KeyInput['phase']>> = { 2: 'repeat', 3: 'release' };
/** xterm's `modifyOtherKeys` and tmux's `extended-keys` send `27 ; modifiers ; code ~`. */
const OTHER_KEY = 27;
/** The answers to a device status request: all is well, or it is not. Either shows that it was read. */
const STATUS_REPORTS = ['0', '3'];

/** Fields are parted by semicolons, and their parts by colons. Any part may be left empty. */
type Fields = readonly (readonly (number | undefined)[])[];

function fieldsOf(parameters: string): Fields {
  const numberOf = (part: string): number | undefined => (/^\d+$/.test(part) ? Number(part) : undefined);
  return parameters.split(';').map((field) => field.split(':').map(numberOf));
}

/** `ESC [`, then `parameters`, then `final`. Nothing where the sequence is of no use to us. */
export function decodeSequence(parameters: string, final: string): TerminalInput | undefined {
  if (parameters.startsWith('<')) {
    const [button = 0, column = 1, row = 1] = fieldsOf(parameters.slice(1)).flat();
    return decodeMouse(button, column, row, final === 'm');
  }
  if (final === 'u' && /^\?\d+$/.test(parameters)) {
    return { kind: 'keyboard-flags', flags: Number(parameters.slice(1)) };
  }
  if (final === 'n') return STATUS_REPORTS.includes(parameters) ? { kind: 'receipt' } : undefined;
  if (parameters === '' && (final === 'I' || final === 'O'))
    return { kind: 'focus', isFocused: final === 'I' };
  return /^[\d:;]*$/.test(parameters) ? decodeKey(fieldsOf(parameters), final) : undefined;
}

/** `ESC O`, then `parameters`, then `final`: the cursor keys and the keypad, where a shell left them in application mode. */
export function decodeShift(parameters: string, final: string): KeyInput | undefined {
  const char = APPLICATION_KEYPAD[final];
  if (char !== undefined) return bareKey(char);
  const name = LETTERED_KEYS[final];
  return name === undefined ? undefined : keyInput(name, [[], fieldsOf(parameters).at(-1) ?? []]);
}

function decodeKey(fields: Fields, final: string): KeyInput | undefined {
  const [[number = 1] = [], modifiers = [], code = []] = fields;
  if (final === 'u') return decodeKittyKey(fields);
  if (final === '~' && number === OTHER_KEY) return decodeKittyKey([code, modifiers]);
  // Before a letter any other number makes it a report, such as that of the cursor's place.
  if (final !== '~' && number !== 1) return undefined;
  const name = final === '~' ? NUMBERED_KEYS[number] : LETTERED_KEYS[final];
  const input = name === undefined ? undefined : keyInput(name, fields);
  return input && final === 'Z' ? { ...input, isShifted: true } : input;
}

function modifiersOf(fields: Fields): number {
  return Math.max(0, (fields[1]?.[0] ?? 1) - 1);
}

function phaseOf(fields: Fields): KeyInput['phase'] {
  return KEY_PHASES[fields[1]?.[1] ?? 1] ?? 'press';
}

function keyInput(name: string, fields: Fields): KeyInput | undefined {
  const modifiers = modifiersOf(fields);
  const phase = phaseOf(fields);
  if (modifiers & DESKTOP_MODIFIERS && phase !== 'release') return undefined;
  const key = modifiers & MODIFIER.ctrl ? `Ctrl+${name}` : name;
  return { kind: 'key', key, phase, text: '', isShifted: (modifiers & MODIFIER.shift) !== 0 };
}

/** `code:shifted:base ; modifiers:phase ; text`, where `base` is the key at that place on a US keyboard. */
function decodeKittyKey(fields: Fields): KeyInput | undefined {
  const [code = 0, , base] = fields[0] ?? [];
  const byLetter = keyOfCode(code);
  if (byLetter === undefined) return undefined;
  // Ctrl+C is wherever the layout puts its C. A release goes by position, as did the press before Ctrl was down.
  const isChord = (modifiersOf(fields) & MODIFIER.ctrl) !== 0 && phaseOf(fields) !== 'release';
  const goesByLetter = base === undefined || (isChord && byLetter !== UNKNOWN_KEY);
  const input = keyInput(goesByLetter ? byLetter : (keyOfCode(base) ?? byLetter), fields);
  if (!input) return undefined;
  const typed = { ...input, text: typedText(fields) };
  return goesByLetter ? typed : { ...typed, label: printable(code).toUpperCase() };
}

function typedText(fields: Fields): string {
  const reported = fields[2];
  if (reported) return reported.map((code) => printable(code ?? 0)).join('');
  // Not every terminal that speaks the protocol reports text.
  const [code = 0, shifted] = fields[0] ?? [];
  const modifiers = modifiersOf(fields);
  if (modifiers & (MODIFIER.ctrl | MODIFIER.alt)) return '';
  const char = textOfCode(shifted ?? code);
  const isCapital = Boolean(modifiers & MODIFIER.shift) !== Boolean(modifiers & MODIFIER.capsLock);
  return isCapital ? char.toUpperCase() : char.toLowerCase();
}
