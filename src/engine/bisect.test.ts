import { expect, test } from 'vitest';
import { countLeading } from './bisect.ts';

test('it counts the leading places that pass, from none to all', () => {
  for (let length = 0; length < 9; length++) {
    for (let count = 0; count <= length; count++) {
      expect(countLeading(length, (index) => index < count)).toBe(count);
    }
  }
});
