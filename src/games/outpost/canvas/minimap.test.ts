import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { record, stubCanvas } from '../../../draw/canvas/recorder.fixture.ts';
import { makeEnemy } from '../rules/aliens/index.ts';
import { startRun } from '../rules/start.ts';
import { TILE } from '../rules/terrain/terrain.ts';
import { playerOf, spawn } from '../rules/world.ts';
import { Minimap } from './minimap.ts';

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

function watch() {
  const world = startRun({ mode: 'expedition', version: 1, seed: 1, options: {} });
  const minimap = new Minimap();
  const stamps = (width = 1280, height = 626) =>
    record(width, height, (surface) => minimap.draw(surface, world, { x: 0, y: 0, width: 427, height: 209 }))
      .filter(([name]) => name === 'drawImage')
      .map(([, picture, x, , wide]) => ({ picture, x: Number(x), width: Number(wide) }));
  return { world, stamps };
}

it('marks the laboratory, the ship, the player, the companion and drops, each in its own way', () => {
  const [, ...marks] = watch().stamps();
  expect(marks).toHaveLength(6);
  expect(new Set(marks.map(({ picture }) => picture)).size).toBe(5);
});

it('draws the player last, and moves that mark three pixels for each tile', () => {
  const { world, stamps } = watch();
  const before = stamps().at(-1)?.x ?? 0;
  playerOf(world).position.x += 10 * TILE;
  expect(stamps().at(-1)?.x).toBe(before + 30);
});

it('paints the land once for each terrain', () => {
  const { world, stamps } = watch();
  const [land] = stamps();
  expect(stamps()[0]).toEqual(land);
  world.terrain = { ...world.terrain };
  expect(stamps()[0]?.picture).not.toBe(land?.picture);
});

it('takes under a quarter of the width of a phone', () => {
  expect(watch().stamps(390, 600)[0]?.width).toBeLessThan(390 / 4);
});

it('gives enemies that stand together one mark', () => {
  const { world, stamps } = watch();
  const before = stamps().length;
  for (const x of [100, 104, 108, 300]) spawn(world, makeEnemy('gnasher'), { x, y: 100 });
  expect(stamps()).toHaveLength(before + 2);
});
