import { expect, test } from 'vitest';
import { Arcade } from '../cabinet/arcade.fixture.ts';
import { looksAlike } from './looks-alike.ts';

test('the lobby looks alike while its previews play, and not once a window opens', async () => {
  const arcade = await Arcade.open();
  await arcade.cabinet.visit('');
  await arcade.settle();
  const { screen } = arcade.display;
  const before = { ...arcade.display, screen: { ...screen, daily: undefined } };
  arcade.wait(0.1);
  // The daily strip tells the time, which may move on.
  const now = () => ({ ...arcade.display, screen: { ...arcade.display.screen, daily: undefined } });
  expect(looksAlike(before, now())).toBe(true);
  await arcade.press('Settings');
  expect(looksAlike(before, now())).toBe(false);
});

test.each([
  [{ rows: [{ score: 1 }] }, { rows: [{ score: 2 }] }],
  [[1], [1, 2]],
  [{}, { prompt: 'Serve' }],
  [{ press() {} }, { press: undefined }],
  [new Set([1]), new Set([2])],
  [[], {}],
])('%j and %j differ, either way round', (one, other) => {
  expect([looksAlike(one, other), looksAlike(other, one)]).toEqual([false, false]);
});
