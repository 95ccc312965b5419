import { describe, expect, it } from 'vitest';
import { canAfford, missingFor } from './crafting.ts';
import { Scene } from './scene.fixture.ts';
import { COMPANION } from './tuning.ts';
import { PACING } from './waves.ts';

function inLaboratory(stock) {
  const scene = new Scene('..L.@...S...').press({ interact: 1 });
  Object.assign(scene.world.stock, stock);
  return scene;
}

describe('the laboratory', () => {
  it('pauses everything until it is closed', () => {
    const scene = new Scene('..L.@M....gs');
    scene.press({ interact: 1 }).press({ interact: 1 });
    scene.world.belt.snap = 1;
    const before = structuredClone(scene.world);
    scene.play(100, { x: 8, fire: 1, aim: 1, strike: 1, dodge: 1, use: 4 });
    expect(scene.world).toEqual({ ...before, isLaboratoryOpen: true });
    expect(scene.press({ interact: 1 }).play(1).world.ticks).toBe(before.ticks + 1);
  });

  it.each([
    [1, 'extra-life', 4, 0],
    [2, 'double-cross', 2, 2],
    [3, 'double-damage', 0, 4],
    [4, 'snap', 4, 4],
    [5, 'immunity', 3, 2],
  ])('recipe %i, %s, takes exactly %i Health and %i Movement', (order, kind, health, movement) => {
    const { world } = inLaboratory({ health: 9, movement: 9 }).press({ order });
    expect(world.stock).toEqual({ health: 9 - health, movement: 9 - movement });
    expect(world.orders).toEqual([kind]);
    expect(canAfford({ health, movement }, kind)).toBe(true);
  });

  it('refuses what cannot be afforded, spends nothing, and says what is missing', () => {
    const scene = inLaboratory({ health: 9, movement: 1 }).press({ order: 4 });
    const missing = { health: 0, movement: 3 };
    expect([scene.world.stock, scene.world.orders]).toEqual([{ health: 9, movement: 1 }, []]);
    expect(scene.eventsOf('refused')).toMatchObject([{ reason: 'cannot-afford', kind: 'snap', missing }]);
    expect(missingFor(scene.world.stock, 'snap')).toEqual(missing);
  });

  it('takes no order while it is closed', () => {
    const { world } = inLaboratory({ health: 9 }).press({ interact: 1 }).press({ order: 1 });
    expect(world.orders).toEqual([]);
  });
});

describe('an order', () => {
  it('is worked on at the laboratory for its time to the tick, and brought to the belt', () => {
    const scene = inLaboratory({ movement: 4 }).press({ order: 3 }).press({ interact: 1 });
    const { companion } = scene.drone;
    scene.ticksUntil(() => companion.task === 'working');
    expect(1 + scene.ticksUntil(() => companion.carrying, { x: 8 })).toBe(COMPANION.workTicks);
    expect(scene.world.belt['double-damage']).toBe(0);
    expect(scene.ticksUntil(() => scene.world.belt['double-damage'] === 1)).toBeGreaterThan(20);
    expect(scene.press({ use: 3 }).hero.timers).toMatchObject([{ id: 'double-damage' }]);
    expect([scene.world.belt['double-damage'], scene.world.orders]).toEqual([0, []]);
  });

  it('queues behind earlier ones', () => {
    const scene = inLaboratory({ health: 12, movement: 12 });
    for (const order of [5, 1, 5]) scene.press({ order });
    scene.press({ interact: 1 }).ticksUntil(() => scene.world.orders.length === 0);
    expect(scene.eventsOf('delivered').map(({ kind }) => kind)).toEqual([
      'immunity',
      'extra-life',
      'immunity',
    ]);
  });

  it('survives a lost life and a change of map, with the stock and the belt', () => {
    const scene = inLaboratory({ health: 9, movement: 5 }).press({ order: 4 }).press({ interact: 1 });
    const { world } = scene;
    world.belt.immunity = 2;
    scene.hero.health.current = 0;
    scene.play(1);
    Object.assign(scene.hero.position, { x: 150, y: 24 });
    scene.press({ interact: 1 }).play(PACING.leavingTicks);
    expect([world.planet, scene.hero.player.lives]).toEqual(['glacier', 2]);
    expect([world.stock, world.orders, world.belt.immunity]).toEqual([
      { health: 5, movement: 1 },
      ['snap'],
      2,
    ]);
    expect(scene.ticksUntil(() => world.belt.snap === 1)).toBeLessThan(COMPANION.workTicks * 2);
  });
});
