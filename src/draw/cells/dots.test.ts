import { expect, test } from 'vitest';
import { WHITE } from '../palette.ts';
import { drawSprite, fillOval, mirrored, sprite } from './dots.ts';
import { sketch } from './sketch.fixture.ts';

const STEP = sprite('W. WW');

test('a letter without a paint is clear', () => {
  expect(sketch(3, 1, (surface) => drawSprite(surface, STEP, { x: 1, y: 0 }, { W: WHITE }))).toEqual([' █▄']);
});

test('a sprite is stretched to the size it is given', () => {
  const place = { x: 0, y: 0, width: 4, height: 4 };
  expect(sketch(4, 2, (surface) => drawSprite(surface, STEP, place, { W: WHITE }))).toEqual(['██  ', '████']);
});

test('a half is mirrored to an even or an odd width', () => {
  expect(mirrored(sprite('ab')).rows).toEqual(['abba']);
  expect(mirrored(sprite('ab'), 'shared').rows).toEqual(['aba']);
});

test('an oval touches all four sides of its box', () => {
  const box = { x: 0, y: 0, width: 6, height: 6 };
  expect(sketch(6, 3, (surface) => fillOval(surface, box, WHITE))).toEqual(['▄████▄', '██████', '▀████▀']);
});
