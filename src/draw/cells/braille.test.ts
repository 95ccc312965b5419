import { expect, test } from 'vitest';
import { brailleOf, plainBraille } from './braille.ts';

test('each dot is raised in its place', () => {
  const rows = [0, 1, 2, 3].map((row) => brailleOf((_, y) => y === row));
  expect(rows.join('')).toBe('⠉⠒⠤⣀');
  expect(brailleOf((x) => x === 0)).toBe('⡇');
});

test('plain ASCII keeps the strokes', () => {
  expect([...'⠀⠁⠉⠤⠭⡇⡏⡧⣿'].map(plainBraille).join('')).toBe(' ."_=|rL#');
  expect(['a', '', '▀'].map(plainBraille)).toEqual([undefined, undefined, undefined]);
});
