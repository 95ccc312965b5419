// The corners of xterm's control sequences and of the kitty keyboard protocol.
import { describe, expect, it } from 'vitest';
import type { TerminalInput } from './events.ts';
import { InputParser } from './parser.ts';

/** A character a byte. */
function parse(bytes: string) {
  const inputs: TerminalInput[] = [];
  new InputParser((input) => inputs.push(input)).feed(Buffer.from(bytes, 'latin1'));
  return inputs;
}

describe('xterm', () => {
  it.each([
    ["the application keypad's Enter", '\x1bOM', { key: 'Enter' }],
    ['its Tab, which is no focus report', '\x1bOI', { key: 'Tab' }],
    ['its point, which is no receipt', '\x1bOn', { key: 'Period', text: '.' }],
    ['its 5, which is no kitty key', '\x1bOu', { key: 'Digit5', text: '5' }],
    ['its space', '\x1bO ', { key: 'Space' }],
    ['a modifier straight after SS3', '\x1bO5D', { key: 'Ctrl+ArrowLeft' }],
    ['Ctrl+C under modifyOtherKeys', '\x1b[27;5;99~', { key: 'Ctrl+KeyC' }],
    ['Shift+Tab under modifyOtherKeys', '\x1b[27;2;9~', { key: 'Tab', isShifted: true }],
    ['Ctrl+Space', '\0', { key: 'Ctrl+Space' }],
    ['Ctrl+6', '\x1e', { key: 'Ctrl+Digit6' }],
    ['Ctrl+/', '\x1f', { key: 'Ctrl+Slash' }],
    ['an old mouse report past column 95', '\x1b[M \xc3\xa9', { phase: 'down', x: 162, y: 136 }],
    ['one past the last column that fits', '\x1b[MC\0!', { phase: 'move', x: 223, y: 0 }],
    ['an old release with Ctrl held', '\x1b[M3!!', { phase: 'up' }],
    ['a status report', '\x1b[0n', { kind: 'receipt' }],
  ])('sends %s', (_, bytes, input) => {
    expect(parse(bytes)).toMatchObject([input]);
  });

  it.each([
    ["the cursor's place", '\x1b[12;40R'],
    ['a report that is not of status', '\x1b[10n'],
    ['an answer about a colour', '\x1b]11;rgb:0000/0000/0000\x1b\\'],
    ['the same, ended by a bell', '\x1b]11;rgb:0000/0000/0000\x07'],
    ['an answer about its version', '\x1bP>|XTerm(390)\x1b\\'],
    ['a sequence that the next one cuts short', '\x1b[1;'],
    ['a byte that is not UTF-8', '\xe9'],
    ['an arrow with Meta', '\x1b[1;9D'],
  ])('presses nothing by %s', (_, bytes) => {
    expect(parse(`${bytes}\x1b[A`)).toMatchObject([{ key: 'ArrowUp' }]);
  });
});

describe('kitty', () => {
  it.each([
    ['a release by position, though Ctrl has since gone down', '113::97;5:3', { key: 'Ctrl+KeyA' }],
    ['a release, though Super has since gone down', '97;9:3', { key: 'KeyA', phase: 'release' }],
    ["the keypad's digits, where text is not reported", '57406;129', { key: 'Digit7', text: '7' }],
    ['Shift against Caps Lock', '97:65;66', { text: 'a' }],
    ['text without a key', '0;;229:769', { key: 'Unidentified', text: 'å\u0301' }],
  ])('sends %s', (_, fields, input) => {
    expect(parse(`\x1b[${fields}u`)).toMatchObject([input]);
  });

  it.each([9, 17, 33])('leaves C with the modifiers %i to the desktop', (modifiers) => {
    expect(parse(`\x1b[99;${modifiers}u`)).toEqual([]);
  });
});
