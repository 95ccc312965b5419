import { expect, it } from 'vitest';
import { Flash } from './flash.ts';

it('a flash set off in every frame lights no more than three times a second', () => {
  const flash = new Flash(0.1);
  let flashes = 0;
  for (let frame = 0; frame < 144; frame++) {
    flash.trigger();
    if (flash.brightness({ reducedMotion: false }) === 1) flashes += 1;
    expect(flash.brightness({ reducedMotion: true })).toBe(0);
    flash.advance(1 / 144);
  }
  expect(flashes).toBe(3);
});
