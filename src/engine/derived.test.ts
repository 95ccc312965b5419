import { expect, test, vi } from 'vitest';
import { derived } from './derived.ts';

test('a value is worked out once for each object, however alike two are', () => {
  const derive = vi.fn((list: number[]) => list.length);
  const lengthOf = derived(derive);
  const [empty, alike, full] = [[], [], [7, 8]];
  expect([empty, full, empty, alike, full].map(lengthOf)).toEqual([0, 2, 0, 0, 2]);
  expect(derive).toHaveBeenCalledTimes(3);
});
