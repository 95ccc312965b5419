import { expect, test } from 'vitest';
import { TEXT } from '../palette.ts';
import { sketch } from './sketch.fixture.ts';
import { centredText, meter, outline, rightText, truncate, wrap } from './widgets.ts';

test('an outline lies on the outermost cells of its box', () => {
  const lines = sketch(4, 3, (surface) => outline(surface, { x: 0, y: 0, width: 4, height: 3 }, TEXT));
  expect(lines).toEqual(['╭──╮', '│  │', '╰──╯']);
});

test.each([
  [0, '────'],
  [0.01, '━───'],
  [0.5, '━━──'],
  [7, '━━━━'],
])('a meter at %d reads %s', (fraction, line) => {
  expect(sketch(4, 1, (surface) => meter(surface, { x: 0, y: 0, width: 4 }, fraction, TEXT))).toEqual([line]);
});

test('text is placed by its width in cells', () => {
  expect(sketch(6, 1, (surface) => centredText(surface, 0, '猫'))).toEqual(['  猫  ']);
  expect(sketch(6, 1, (surface) => rightText(surface, 5, 0, '猫'))).toEqual(['   猫 ']);
});

test('only text that is too wide ends in an ellipsis', () => {
  expect(truncate('paddle', 6)).toBe('paddle');
  expect(truncate('paddle', 5)).toBe('padd…');
  expect(truncate('猫猫猫', 4)).toBe('猫…');
  expect(truncate('paddle', 0)).toBe('');
});

test('lines break at spaces and at line ends', () => {
  expect(wrap('break all the bricks\n\nwin', 9)).toEqual(['break all', 'the', 'bricks', '', 'win']);
});

test('a word wider than a line is split, and none of it is lost', () => {
  expect(wrap('unbreakable', 4)).toEqual(['unbr', 'eaka', 'ble']);
  expect(wrap('猫猫', 1)).toEqual(['猫', '猫']);
});
