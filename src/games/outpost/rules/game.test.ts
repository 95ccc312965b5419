import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, randomInteger } from '../../../engine/random.ts';
import { makeEnemy } from './aliens/index.ts';
import { createWorld } from './create-world.ts';
import { outpost } from './game.ts';
import { IDLE, INPUT_RANGES } from './input.ts';
import { CRAFTED_KINDS, MATERIALS, POWER_UPS } from './power-up-kinds.ts';
import { Scene } from './scene.fixture.ts';
import { playerOf } from './world.ts';

const ranges = Object.entries(INPUT_RANGES);

function expectBooksToBalance({ world, powerUps }) {
  const { counts, stock, orders, belt } = world;
  for (const material of MATERIALS) {
    const lying = powerUps.filter(({ powerUp }) => powerUp.isDrop && powerUp.kind === material).length;
    const crafted = CRAFTED_KINDS.reduce((sum, kind) => {
      const made = orders.filter((order) => order === kind).length + belt[kind] + counts.used[kind];
      return sum + made * POWER_UPS[kind].recipe[material];
    }, 0);
    expect(lying + counts.applied[material] + stock[material] + crafted).toBe(counts.dropped[material]);
    expect(stock[material]).toBeGreaterThanOrEqual(0);
  }
}

describe('materials', () => {
  it('are never created or lost, whatever is pressed', () => {
    const input = fc.record(Object.fromEntries(ranges.map(([name, range]) => [name, fc.integer(range)])));
    const moves = fc.array(fc.tuple(fc.integer({ min: 1, max: 60 }), input, input), {
      minLength: 60,
      maxLength: 70,
    });
    const seen = new Set();
    const property = fc.property(
      fc.nat(),
      fc.constantFrom('expedition', 'coop'),
      moves,
      (seed, mode, held) => {
        const scene = new Scene('..L......S ..@....... .......... ..........', { seed, mode });
        for (const [ticks, first, second] of held) {
          if (scene.world.outcome !== 'unfinished') break;
          // Weak enemies keep the drops coming.
          if (scene.enemies.length < 4) for (const x of [0, 1]) scene.add(makeEnemy('gnasher', 0.1), x);
          scene.play(1, first, second).play(ticks, { ...first, interact: 0, order: 0, use: 0 }, second);
          expectBooksToBalance(scene);
        }
        for (const { type } of scene.events) seen.add(type);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 8 });
    expect([...seen]).toEqual(
      expect.arrayContaining(['fetched', 'applied', 'ordered', 'delivered', 'lift-off']),
    );
  });
});

describe('the world', () => {
  function randomInput(random) {
    const input = Object.fromEntries(
      ranges.map(([name, { min, max }]) => [name, randomInteger(random, min, max)]),
    );
    return { ...input, interact: 0 };
  }

  it.each([1, 2, 3, 4])('plays on alike after a JSON round trip, on planet %i', (planet) => {
    const random = createRandom(planet, 9);
    const kept = createWorld({ seed: planet, mode: 'coop', planet });
    Object.assign(kept, { phase: 'lull', phaseTicks: 9999, wave: 2 });
    Object.assign(kept.belt, { 'double-cross': 3, immunity: 3 });
    playerOf(kept).player.lives = 99;
    let copy = structuredClone(kept);
    for (let round = 0; round < 20; round++) {
      if (round === 12)
        for (const world of [kept, copy])
          Object.assign(world, { phase: 'lull', phaseTicks: 9999, isBossDue: true });
      copy = JSON.parse(JSON.stringify(copy));
      const inputs = [randomInput(random), randomInput(random)];
      for (const world of [kept, copy])
        for (let tick = 0; tick < 59; tick++) outpost.step(world, inputs, () => {});
      expect(JSON.parse(JSON.stringify(copy.entities))).toEqual(kept.entities);
    }
    expect(copy).toEqual(kept);
    expect(kept.entities.some(({ boss }) => boss)).toBe(true);
  });

  it('shows a bot neither the generator nor who is still to come', () => {
    const world = createWorld();
    while (world.phase !== 'wave') outpost.step(world, [IDLE], () => {});
    const observation = outpost.observe(world);
    expect(observation.enemiesToCome).toBe(world.reserves.length);
    expect(Object.keys(observation)).not.toContain('random');
    expect(Object.keys(observation)).not.toContain('reserves');
  });
});
