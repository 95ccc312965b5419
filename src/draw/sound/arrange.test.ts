import { describe, expect, it } from 'vitest';
import { accompany, stretch } from './arrange.ts';

describe('an accompaniment', () => {
  it('plays its figure on each chord, a bar to a chord', () => {
    expect(accompany(['A2 C3 E3', 'G2 B2 D3'], '1 . 2+3 -')).toBe('A2 . C3+E3 - | G2 . B2+D3 -');
  });

  it('refuses a note that the chord lacks', () => {
    expect(() => accompany(['A2 C3'], '1 3')).toThrow('"A2 C3" has no note 3');
  });
});

describe('a stretched line', () => {
  it('holds its notes longer, and rests longer', () => {
    expect(stretch('A4+C5 - | . x', 2)).toBe('A4+C5 - - - | . . x -');
  });
});
