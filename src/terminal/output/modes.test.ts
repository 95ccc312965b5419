import { expect, it } from 'vitest';
import { RELEASE_PICTURE, RESTORE_MODES, SET_MODES, setTitle } from './modes.ts';

it('asks for clicks, then drags, then all motion, so that the best mode known is the one left on', () => {
  expect(SET_MODES.match(/100[023]h/g)).toEqual(['1000h', '1002h', '1003h']);
});

it('releases the picture before all else on the way out', () => {
  expect(RESTORE_MODES.startsWith(RELEASE_PICTURE)).toBe(true);
});

it('keeps control characters out of the window title', () => {
  expect(setTitle('a\x07\x1b[2J\u009cb\u202e', true)).toBe('\x1b]2;a[2Jb\x1b\\');
});

it('writes the title in ASCII where the locale asks for that', () => {
  expect(setTitle('Zoë', false)).toBe('\x1b]2;Zoe\x1b\\');
});
