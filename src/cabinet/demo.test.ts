import { expect, test } from 'vitest';
import { resolveSetup } from '../engine/setup.ts';
import { bots } from '../games/lolo/bot/index.ts';
import { cartridge } from '../games/lolo/cartridge.ts';
import { lolo } from '../games/lolo/rules/game.ts';
import { Demo } from './demo.ts';

test('a turn-based preview plays one legal move at a time, and starts again when it ends', () => {
  const demo = new Demo(cartridge, bots, resolveSetup(lolo, { mode: 'make13', seed: 0 }));
  const first = demo.run;
  const events: string[] = [];
  demo.watch({ step: (_, brought) => events.push(...brought.map(({ type }) => type)) });
  demo.advance(2);
  expect(first.ticks).toBe(3);

  while (!first.isOver) demo.advance(1);
  expect([demo.run, events.includes('invalid')]).toEqual([first, false]);
  demo.advance(4);
  expect(demo.run).not.toBe(first);
  expect(demo.run.isOver).toBe(false);
});
