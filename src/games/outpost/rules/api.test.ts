import { describe, expect, it } from 'vitest';
import { makeEnemy } from './aliens/index.ts';
import * as api from './api.ts';
import { POWER_UP_KINDS, POWER_UPS } from './power-up-kinds.ts';
import { GROUND, tileAt } from './terrain/terrain.ts';

const { applyEffect, createWorld, entitiesWith, makePowerUp, spawn, spawnAtRandom } = api;

describe('the interface for programmers', () => {
  it.each(POWER_UP_KINDS)('makes %s on a layer, and has a shorthand for it', (kind) => {
    const shorthand = new Map(Object.entries(api)).get(`make${POWER_UPS[kind].name.replace(' ', '')}PowerUp`);
    expect(shorthand('air')).toEqual(makePowerUp(kind, 'air'));
    expect(shorthand()).toMatchObject({
      layer: 'ground',
      powerUp: { kind },
      interactable: { action: 'power-up' },
    });
  });

  it('registers what it spawns with that world alone', () => {
    const [world, other] = [createWorld(), createWorld()];
    const snap = spawn(world, makePowerUp('snap'), { x: 100, y: 120 });
    expect(snap.position).toEqual({ x: 100, y: 120 });
    expect(entitiesWith(world, 'powerUp').at(-1)).toBe(snap);
    expect(entitiesWith(other, 'powerUp')).toHaveLength(2);
  });

  it('spawns one blueprint twice as two entities that share nothing', () => {
    const world = createWorld();
    const blueprint = makePowerUp('snap');
    const [first, second] = [spawnAtRandom(world, blueprint), spawnAtRandom(world, blueprint)];
    first.powerUp.age = 9;
    expect([second.powerUp.age, blueprint.powerUp.age]).toEqual([0, 0]);
  });

  it('finds a different free place for each', () => {
    const world = createWorld();
    const places = Array.from({ length: 200 }, () => spawnAtRandom(world, makePowerUp('health')).position);
    expect(new Set(places.map(({ x, y }) => `${x},${y}`)).size).toBe(200);
    expect(places.every((place) => tileAt(world.terrain, place) === GROUND)).toBe(true);
  });

  it('applies an effect to any entity that has the components for it', () => {
    const world = createWorld();
    const gnasher = spawnAtRandom(world, makeEnemy('gnasher', 1));
    const [companion] = entitiesWith(world, 'companion');
    gnasher.health.current = 1;
    expect(applyEffect(world, makePowerUp('health'), gnasher)).toBe('applied');
    expect(gnasher.health.current).toBe(gnasher.health.max);
    expect(applyEffect(world, makePowerUp('health'), gnasher)).toBe('full-health');
    expect(applyEffect(world, makePowerUp('movement'), companion)).toBe('applied');
    for (const kind of ['health', 'immunity', 'extra-life', 'double-damage']) {
      expect(applyEffect(world, makePowerUp(kind), companion)).toBe('unfit');
    }
    expect(companion.timers).toMatchObject([{ id: 'movement' }]);
  });

  it('says what is wrong with a bad argument', () => {
    const world = createWorld();
    const [player] = entitiesWith(world, 'player');
    expect(() => makePowerUp('speed')).toThrow('power-up: expected one of health, movement');
    expect(() => makePowerUp('snap', 'sea')).toThrow('layer: expected one of ground');
    expect(() => spawn(world, makePowerUp('snap'), { x: Number.NaN, y: 0 })).toThrow('position');
    expect(() => applyEffect(world, player, player)).toThrow('powerUp component');
    expect(() => entitiesWith(world, 'wings')).toThrow('component: expected one of');
    expect(() => createWorld({ planet: 5 })).toThrow('from 1 to 4');
  });
});

describe('a missing or wrong argument', () => {
  const world = createWorld();
  const [player] = entitiesWith(world, 'player');
  const health = makePowerUp('health');
  const calls = [
    [applyEffect, { world, 'power-up': health, target: player }],
    [spawn, { world, blueprint: health, position: player.position }],
    [spawnAtRandom, { world, blueprint: health }],
    [entitiesWith, { world, component: 'player' }],
    [makePowerUp, { 'power-up': 'snap' }],
  ];

  it.each(calls)('is named by %o, which changes nothing', (call, good) => {
    const before = JSON.stringify(world);
    for (const name of Object.keys(good)) {
      for (const wrong of [undefined, null, 7, 'wings', {}, []]) {
        expect(() => call(...Object.values({ ...good, [name]: wrong }))).toThrow(
          new RegExp(`^${name}.*: expected`),
        );
      }
    }
    expect(JSON.stringify(world)).toBe(before);
  });

  it('is named when it is an option, or not yet spawned', () => {
    expect(() => applyEffect(world, health, makeEnemy('mite'))).toThrow('target: expected a spawned entity');
    for (const options of [null, 7, { sede: 7 }])
      expect(() => createWorld(options)).toThrow('options: expected');
  });
});
