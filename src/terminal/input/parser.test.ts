import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { TerminalInput } from './events.ts';
import { InputParser } from './parser.ts';

function listen() {
  const inputs: TerminalInput[] = [];
  const parser = new InputParser((input) => inputs.push(input));
  return { inputs, feed: (data: string | Uint8Array) => parser.feed(Buffer.from(data)) };
}

function parse(...reads: (string | Uint8Array)[]) {
  const { inputs, feed } = listen();
  reads.forEach(feed);
  vi.runAllTimers();
  return inputs;
}

const keysOf = (inputs: TerminalInput[]) =>
  inputs.map((input) => (input.kind === 'key' ? input.key : input.kind));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('plain keys', () => {
  it.each([
    ['a', 'KeyA'],
    ['7', 'Digit7'],
    ['?', 'Slash'],
    [' ', 'Space'],
    ['\r', 'Enter'],
    ['\t', 'Tab'],
    ['\x7f', 'Backspace'],
    ['\b', 'Backspace'],
    ['\x03', 'Ctrl+KeyC'],
    ['\x0c', 'Ctrl+KeyL'],
    ['\x1b[3~', 'Delete'],
    ['\x1b[6~', 'PageDown'],
    ['\x1bOP', 'F1'],
    ['\x1b[1;5D', 'Ctrl+ArrowLeft'],
  ])('reads %j as %s', (bytes, key) => {
    expect(keysOf(parse(bytes))).toEqual([key]);
  });

  it('reads both forms of the arrows', () => {
    const arrows = ['ArrowUp', 'ArrowDown', 'ArrowRight', 'ArrowLeft'];
    expect(keysOf(parse('\x1b[A\x1b[B\x1b[C\x1b[D'))).toEqual(arrows);
    expect(keysOf(parse('\x1bOA\x1bOB\x1bOC\x1bOD'))).toEqual(arrows);
  });

  it('takes a capital for the same key, so Caps Lock changes only what is typed', () => {
    expect(parse('D')).toMatchObject([{ key: 'KeyD', text: 'D' }]);
  });

  it('types any character, but never a control', () => {
    expect(parse('é猫\r\u009b')).toMatchObject([{ text: 'é' }, { text: '猫' }, { text: '' }, { text: '' }]);
  });

  it('reads Shift+Tab', () => {
    expect(parse('\x1b[Z')).toMatchObject([{ key: 'Tab', isShifted: true }]);
  });

  it('swallows sequences that it does not know', () => {
    expect(keysOf(parse('\x1b[?62;22c\x1b[99~\x1b[[Ax'))).toEqual(['KeyX']);
  });
});

describe('Esc', () => {
  it('is the key once nothing has followed it', () => {
    const { inputs, feed } = listen();
    feed('\x1b');
    expect(inputs).toEqual([]);
    vi.advanceTimersByTime(40);
    expect(keysOf(inputs)).toEqual(['Escape']);
  });

  it('is the key when another key comes in the same read', () => {
    expect(keysOf(parse('\x1bq\x1b\x1b[A'))).toEqual(['Escape', 'KeyQ', 'Escape', 'ArrowUp']);
  });

  it('waits far longer for the rest of a sequence that has begun', () => {
    const { inputs, feed } = listen();
    feed('\x1b[');
    vi.advanceTimersByTime(500);
    feed('A');
    expect(keysOf(inputs)).toEqual(['ArrowUp']);
  });

  it('drops a sequence that never ends, and reads on', () => {
    const { inputs, feed } = listen();
    feed('\x1b[1;');
    vi.runAllTimers();
    feed('a');
    expect(keysOf(inputs)).toEqual(['KeyA']);
  });
});

it('reads the same however the bytes are split', () => {
  const stream = Buffer.from(
    'a\x1b[A猫\x1bOD\x1b[<0;10;5M\x1b[200~p\x1b[Aé\x1b[201~\x1b[97;1:3u\x1b[I\x1b[M !!',
  );
  const whole = parse(stream);
  expect(whole).toHaveLength(9);
  const splits = fc.uniqueArray(fc.nat(stream.length)).map((cuts) => [0, ...cuts.sort((a, b) => a - b)]);
  fc.assert(
    fc.property(splits, (cuts) => {
      expect(parse(...cuts.map((cut, index) => stream.subarray(cut, cuts[index + 1])))).toEqual(whole);
    }),
    { seed: 1 },
  );
});

it('is never left deaf by noise', () => {
  const noise = fc.array(fc.constantFrom(...'\x1b\x1b[[O<?;:019Mmu~a', '\x1b[200~', '99999999'));
  fc.assert(
    fc.property(noise, (parts) => {
      const { inputs, feed } = listen();
      feed(parts.join(''));
      vi.runAllTimers();
      feed('x');
      expect(inputs.at(-1)).toMatchObject({ key: 'KeyX' });
    }),
    { seed: 1, numRuns: 500 },
  );
});

describe('a paste', () => {
  it('is text, and presses no key', () => {
    expect(parse('\x1b[200~q\x03\r\x1b[201~')).toEqual([{ kind: 'paste', text: 'q\x03\r' }]);
  });

  it('is cut short when it is huge', () => {
    expect(parse('\x1b[200~', 'x'.repeat(1e6), '\x1b[201~')).toEqual([
      { kind: 'paste', text: 'x'.repeat(4096) },
    ]);
  });
});

it('reads the mouse, the wheel and the focus', () => {
  const reports = [
    '<35;1;1M',
    '<0;80;24M',
    '<32;79;24M',
    '<0;79;24m',
    '<2;5;5M',
    '<64;5;5M',
    '<65;5;5M',
    'O',
  ];
  expect(parse(...reports.map((report) => `\x1b[${report}`))).toEqual([
    { kind: 'mouse', phase: 'move', x: 0, y: 0 },
    { kind: 'mouse', phase: 'down', x: 79, y: 23 },
    { kind: 'mouse', phase: 'drag', x: 78, y: 23 },
    { kind: 'mouse', phase: 'up', x: 78, y: 23 },
    { kind: 'wheel', rows: -1 },
    { kind: 'wheel', rows: 1 },
    { kind: 'focus', isFocused: false },
  ]);
});

describe('the kitty protocol', () => {
  it.each([
    ['97;;97u', { key: 'KeyA', phase: 'press', text: 'a' }],
    ['97;1:2;97u', { key: 'KeyA', phase: 'repeat' }],
    ['97;1:3u', { key: 'KeyA', phase: 'release' }],
    ['1;1:3D', { key: 'ArrowLeft', phase: 'release' }],
    ['27u', { key: 'Escape', text: '' }],
    ['57414u', { key: 'Enter', text: '' }],
    ['57417u', { key: 'ArrowLeft' }],
    ['9;2u', { key: 'Tab', isShifted: true }],
    ['99;5u', { key: 'Ctrl+KeyC', text: '' }],
    ['?31u', { kind: 'keyboard-flags', flags: 31 }],
  ])('reads %s', (sequence, input) => {
    expect(parse(`\x1b[${sequence}`)).toMatchObject([input]);
  });

  it('is not put off by Caps Lock or Num Lock', () => {
    expect(parse('\x1b[97;193u\x1b[99;197u')).toMatchObject([
      { key: 'KeyA', text: 'A' },
      { key: 'Ctrl+KeyC' },
    ]);
  });

  it('names a key by its position, and labels it by the layout', () => {
    expect(parse('\x1b[113::97;;113u')).toMatchObject([{ key: 'KeyA', label: 'Q', text: 'q' }]);
  });

  it('finds Ctrl+C on Dvorak and on a Cyrillic layout', () => {
    expect(keysOf(parse('\x1b[99::105;5u\x1b[1089::99;5u'))).toEqual(['Ctrl+KeyC', 'Ctrl+KeyC']);
  });

  it('passes over Shift and its like', () => {
    expect(parse('\x1b[57441;2u\x1b[57358u')).toEqual([]);
  });
});
