import { expect, it } from 'vitest';
import { DARK } from '../../draw/cells/dark-hues.ts';
import { INK, LINE, PANEL } from '../../draw/palette.ts';
import { nearestOf256 } from './palettes.ts';

const FIRST_GREY = 232;

it('finds the dark hues exactly', () => {
  expect(Object.values(DARK).map(nearestOf256)).toEqual([52, 58, 22, 23, 17, 53, 60]);
});

it("keeps the cabinet's three grounds apart, as greys", () => {
  const greys = [INK, PANEL, LINE].map(nearestOf256);
  expect(new Set(greys).size).toBe(3);
  expect(Math.min(...greys)).toBeGreaterThanOrEqual(FIRST_GREY);
});

it('keeps a dark red red, where the nearest by distance is purple', () => {
  expect(nearestOf256(0x7a2838)).toBe(52);
});
