import { describe, expect, it } from 'vitest';
import { distanceBetween } from '../../../engine/heading.ts';
import { BOSS_KINDS } from './aliens/boss-kinds.ts';
import { countThreats } from './arrivals.ts';
import { doorstepOf } from './buildings.ts';
import { createWorld } from './create-world.ts';
import { defeat } from './defeat.ts';
import { outpost } from './game.ts';
import { IDLE } from './input.ts';
import { PLANET_IDS, PLANETS } from './planets.ts';
import { Scene } from './scene.fixture.ts';
import { waveOf } from './schedule.ts';
import { isAlien } from './sides.ts';
import { POINTS } from './tuning.ts';
import { PACING, WAVES } from './waves.ts';
import { buildingOf, entitiesWith } from './world.ts';

function started(options = {}) {
  return Object.assign(new Scene('@'), { world: createWorld(options) });
}

/** Defeats every alien as it arrives, and boards the ship as soon as it can. */
function conquer(scene, isDone) {
  const { world } = scene;
  while (!isDone()) {
    for (const alien of world.entities.filter(isAlien)) defeat(world, alien, scene.emit);
    scene.hero.health.current = 100;
    const isBoarding = world.phase === 'cleared';
    if (isBoarding) Object.assign(scene.hero.position, doorstepOf(buildingOf(world, 'ship')));
    scene.press({ interact: isBoarding ? 1 : 0 });
    // A drop by the ship would be offered first.
    if (world.phase === 'cleared') for (const { position } of scene.powerUps) position.y = 0;
  }
  return scene;
}

function sizeOf({ roster }) {
  return roster.reduce((sum, [, count]) => sum + count, 0);
}

describe('an expedition', () => {
  const run = started();
  conquer(run, () => run.world.outcome !== 'unfinished');

  it('has three waves and a boss on each of four planets, and is won by leaving the last', () => {
    const milestones = ['landed', 'wave-began', 'boss-coming', 'planet-cleared', 'lift-off', 'won'];
    const planet = [
      'landed',
      'wave-began',
      'wave-began',
      'wave-began',
      'boss-coming',
      'planet-cleared',
      'lift-off',
    ];
    const types = run.events.map(({ type }) => type).filter((type) => milestones.includes(type));
    expect(types).toEqual([...planet, ...planet, ...planet, ...planet, 'won']);
    expect(run.eventsOf('landed').map(({ planet }) => planet)).toEqual(PLANET_IDS);
    expect(run.eventsOf('boss-coming').map(({ kind }) => kind)).toEqual(
      PLANET_IDS.map((id) => PLANETS[id].boss),
    );
  });

  it('brings every enemy of every wave', () => {
    const sizes = PLANET_IDS.flatMap((planet) => WAVES[planet].map(sizeOf));
    expect(run.eventsOf('wave-began').map(({ enemies }) => enemies)).toEqual(sizes);
    expect(run.eventsOf('arrived')).toHaveLength(sizes.reduce((sum, size) => sum + size) + PLANET_IDS.length);
  });

  it('scores defeats, waves, planets and the lives that are left', () => {
    const earned = run.events.reduce((sum, { points = 0 }) => sum + points, 0);
    expect(outpost.status(run.world)).toMatchObject({
      result: earned + 3 * POINTS.lifeLeft,
      progress: 'Planet 4',
    });
  });

  it('takes along every drop that was still lying', () => {
    expect(run.world.stock).toEqual(run.world.counts.dropped);
  });

  it('keeps the ship shut until the boss is beaten', () => {
    const scene = started();
    Object.assign(scene.hero.position, doorstepOf(buildingOf(scene.world, 'ship')));
    expect(scene.press({ interact: 1 }).eventsOf('refused')).toMatchObject([
      { reason: 'planet-not-cleared' },
    ]);
    expect(scene.world.phase).toBe('landing');
  });

  it('rests after landing and after a wave, to the tick', () => {
    const scene = started();
    expect(scene.ticksUntil(() => scene.world.phase === 'wave')).toBe(PACING.landingTicks);
    conquer(scene, () => scene.world.phase === 'lull');
    expect(scene.ticksUntil(() => scene.world.phase === 'wave')).toBe(PACING.lullTicks);
  });

  it("ends a boss's brood with it", () => {
    const scene = new Scene('@...B.ggm', { isStill: true });
    scene.world.phase = 'boss';
    defeat(scene.play(5).world, entitiesWith(scene.world, 'boss')[0], scene.emit);
    expect([scene.play(1).world.phase, scene.enemies]).toEqual(['cleared', []]);
  });
});

describe('arrivals', () => {
  it('are marked first, away from the player, and wait while the map is crowded', () => {
    const scene = started({ planet: 2 });
    scene.hero.timers.push({ id: 'immunity', ticksLeft: 9999, ticksTotal: 9999 });
    scene.ticksUntil(() => scene.eventsOf('warned').length > 0);
    expect(scene.ticksUntil(() => scene.enemies.length > 0)).toBe(PACING.arrivalTicks);
    scene.play(PACING.packTicks * 8);
    for (const place of scene.eventsOf('arrived')) {
      expect(distanceBetween(place, scene.hero.position)).toBeGreaterThanOrEqual(PACING.packDistance.min);
    }
    const { crowd } = waveOf(scene.world);
    expect(countThreats(scene.world)).toBeGreaterThanOrEqual(crowd);
    expect(countThreats(scene.world)).toBeLessThan(crowd + PACING.packSize);
  });
});

describe('Survival', () => {
  it('stays on one map, with ever larger waves and each boss in turn', () => {
    const scene = started({ mode: 'survival' });
    const { world } = scene;
    const { terrain } = world;
    conquer(scene, () => world.wave === 16);
    const sizes = scene.eventsOf('wave-began').map(({ enemies }) => enemies);
    expect(world.terrain).toBe(terrain);
    expect(sizes[15]).toBeGreaterThan(sizes[11]);
    expect(scene.eventsOf('boss-coming').map(({ kind }) => kind)).toEqual([...BOSS_KINDS, BOSS_KINDS[0]]);
    expect(outpost.status(world)).toMatchObject({ progress: 'Wave 16', outcome: 'unfinished' });
  });
});

it.each([1, 2, 3])('someone who only reads the lessons outlasts the first wave of seed %i', (seed) => {
  const world = createWorld({ seed });
  while (world.phase !== 'lull') outpost.step(world, [{ ...IDLE, fire: 1 }], () => undefined);
  expect(world.counts.livesLost).toBe(0);
});

it("the next planet's map is the seed's, however the fight went", () => {
  const landings = [0, 100].map((ticks) => {
    const world = createWorld({ seed: 9 });
    for (let tick = 0; tick < PACING.landingTicks + ticks; tick++)
      outpost.step(world, [IDLE], () => undefined);
    Object.assign(world, { phase: 'leaving', phaseTicks: PACING.leavingTicks });
    outpost.step(world, [IDLE], () => undefined);
    return world.terrain;
  });
  expect(landings).toEqual([0, 1].map(() => createWorld({ seed: 9, planet: 2 }).terrain));
});
