import { expect, test } from 'vitest';
import { Fade } from './fade.ts';

test('a fade that is under way at the first frame is skipped, and the next is shown', () => {
  const fade = new Fade();
  expect([1, 0.5, 0, 0.5, 1].map((due) => fade.darkness(due))).toEqual([0, 0, 0, 0.5, 1]);
});
