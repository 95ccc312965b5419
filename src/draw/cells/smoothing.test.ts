import { expect, test } from 'vitest';
import { frames, sprite } from './dots.ts';
import { smoothedFor } from './smoothing.ts';

const [SLOPE, STRIP] = frames(`
  #..  ###
  ##.  ###
  ###  ###`);

test('a sprite at its own size is left as it was drawn', () => {
  expect(smoothedFor(SLOPE, SLOPE)).toEqual(sprite('#.. ##. ###'));
});

test('a doubled slope has finer stairs', () => {
  const { rows } = smoothedFor(SLOPE, { width: 6, height: 6 });
  expect(rows.slice(1, 5)).toEqual(['###...', '###...', '#####.', '######']);
});

test('a strip keeps its corners, and so joins up', () => {
  expect(smoothedFor(STRIP, { width: 6, height: 6 }).rows).toEqual(Array(6).fill('######'));
});
