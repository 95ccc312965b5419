import { expect, it, vi } from 'vitest';
import { Arcade } from '../cabinet/arcade.fixture.ts';
import { FULL_CAPABILITIES } from '../draw/cells/capabilities.ts';
import { CATALOGUE } from '../games/index.ts';
import { Compositor } from './compositor.ts';
import { Gallery } from './ui/gallery.ts';

it("shows no game in the wrong layout while the game's art loads", async () => {
  const { cabinet } = await Arcade.open();
  const gallery = new Gallery(CATALOGUE, vi.fn());
  const compositor = new Compositor(gallery, cabinet, { capabilities: FULL_CAPABILITIES, isSparing: false });
  const topRow = () => compositor.compose(cabinet.display(), { width: 80, height: 24 }, 0).lines()[0] ?? '';
  await cabinet.play('bricks');
  expect(topRow()).toBe('');
  await gallery.load('bricks');
  expect(topRow()).toMatch(/^ +Score 0 .* File/);
});
