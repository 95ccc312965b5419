import { expect, it } from 'vitest';
import { setTitle } from './modes.ts';

it('keeps control characters out of the window title', () => {
  expect(setTitle('a\x07\x1b[2J\u009cb\u202e', true)).toBe('\x1b]2;a[2Jb\x1b\\');
});

it('writes the title in ASCII where the locale asks for that', () => {
  expect(setTitle('Zoë', false)).toBe('\x1b]2;Zoe\x1b\\');
});
