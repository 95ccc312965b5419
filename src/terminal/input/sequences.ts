// What one whole control sequence means, after xterm's conventions and the kitty keyboard protocol.
import type { KeyInput, TerminalInput } from './events.ts';
import { keyOfCode, LETTERED_KEYS, NUMBERED_KEYS, printable, UNKNOWN_KEY } from './key-names.ts';

const MODIFIER = { shift: 1, alt: 2, ctrl: 4, super: 8, capsLock: 64 };
const KEY_PHASES: Readonly<Record<number, KeyInput['phase']>> = { 2: 'repeat', 3: 'release' };

const MOUSE = { buttonMask: 0b1100_0011, left: 0, none: 3, wheelUp: 64, wheelDown: 65, motion: 32 };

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
  if (parameters.startsWith('?')) {
    return final === 'u' ? { kind: 'keyboard-flags', flags: Number(parameters.slice(1)) } : undefined;
  }
  if (final === 'n') return { kind: 'receipt' };
  if (final === 'I' || final === 'O') return { kind: 'focus', isFocused: final === 'I' };
  const fields = fieldsOf(parameters);
  if (final === 'u') return decodeKittyKey(fields);
  const name = final === '~' ? NUMBERED_KEYS[fields[0]?.[0] ?? 0] : LETTERED_KEYS[final];
  if (name === undefined) return undefined;
  const input = keyInput(name, fields);
  return final === 'Z' ? { ...input, isShifted: true } : input;
}

/** The three characters after `ESC [ M`, from a terminal too old for the SGR form. */
export function decodeOldMouse(report: string): TerminalInput | undefined {
  const [button = 0, column = 1, row = 1] = [...report].map((char) => char.charCodeAt(0) - ' '.charCodeAt(0));
  const isRelease = button === MOUSE.none;
  return decodeMouse(isRelease ? MOUSE.left : button, column, row, isRelease);
}

function decodeMouse(
  code: number,
  column: number,
  row: number,
  isRelease: boolean,
): TerminalInput | undefined {
  const button = code & MOUSE.buttonMask;
  const cell = { x: column - 1, y: row - 1 };
  if (button === MOUSE.wheelUp) return { kind: 'wheel', rows: -1 };
  if (button === MOUSE.wheelDown) return { kind: 'wheel', rows: 1 };
  if (code & MOUSE.motion) return { kind: 'mouse', phase: button === MOUSE.left ? 'drag' : 'move', ...cell };
  return button === MOUSE.left ? { kind: 'mouse', phase: isRelease ? 'up' : 'down', ...cell } : undefined;
}

function modifiersOf(fields: Fields): number {
  return Math.max(0, (fields[1]?.[0] ?? 1) - 1);
}

function keyInput(name: string, fields: Fields): KeyInput {
  const modifiers = modifiersOf(fields);
  const isChord = (modifiers & (MODIFIER.ctrl | MODIFIER.super)) !== 0;
  return {
    kind: 'key',
    key: isChord ? `Ctrl+${name}` : name,
    phase: KEY_PHASES[fields[1]?.[1] ?? 1] ?? 'press',
    text: '',
    isShifted: (modifiers & MODIFIER.shift) !== 0,
  };
}

/** `code:shifted:base ; modifiers:phase ; text`, where `base` is the key at that place on a US keyboard. */
function decodeKittyKey(fields: Fields): KeyInput | undefined {
  const [code = 0, , base] = fields[0] ?? [];
  const byLetter = keyOfCode(code);
  if (byLetter === undefined) return undefined;
  // Plain keys go by position, but Ctrl+C is wherever the layout puts its C.
  const goesByLetter = (modifiersOf(fields) & MODIFIER.ctrl) !== 0 && byLetter !== UNKNOWN_KEY;
  if (base === undefined || goesByLetter) return { ...keyInput(byLetter, fields), text: typedText(fields) };
  const label = printable(code).toUpperCase();
  return { ...keyInput(keyOfCode(base) ?? byLetter, fields), text: typedText(fields), label };
}

function typedText(fields: Fields): string {
  const reported = fields[2];
  if (reported) return reported.map((code) => printable(code ?? 0)).join('');
  // Not every terminal that speaks the protocol reports text.
  const [code = 0, shifted] = fields[0] ?? [];
  const modifiers = modifiersOf(fields);
  if (modifiers & (MODIFIER.ctrl | MODIFIER.alt | MODIFIER.super)) return '';
  const char = printable(shifted ?? code);
  return modifiers & (MODIFIER.shift | MODIFIER.capsLock) ? char.toUpperCase() : char;
}
