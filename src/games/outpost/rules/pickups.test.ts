import { describe, expect, it } from 'vitest';
import { makeEnemy } from './aliens/index.ts';
import { createWorld } from './create-world.ts';
import { defeat } from './defeat.ts';
import { nearestInReach } from './interaction.ts';
import { makeDrop, makePowerUp } from './pickups.ts';
import { Scene } from './scene.fixture.ts';
import { GROUND, isWalkable, tileAt } from './terrain/terrain.ts';
import { BOSS_DROPS, BROOD_BOUNTY_TICKS, COMPANION, DROP_CHANCES } from './tuning.ts';
import { entitiesWith } from './world.ts';

describe('picking up', () => {
  it('does nothing when a power-up is walked over', () => {
    const scene = new Scene('@.M...').play(60, { x: 8 });
    expect(scene.hero.position.x).toBeGreaterThan(scene.powerUps[0].position.x);
    expect(scene.hero.timers).toEqual([]);
  });

  it('offers a power-up only within reach', () => {
    const scene = new Scene('@..M').press({ interact: 1 });
    expect(nearestInReach(scene.world)).toBeUndefined();
    expect(scene.events).toEqual([]);
    scene.play(25, { x: 8 });
    expect(nearestInReach(scene.world)).toBe(scene.powerUps[0]);
  });

  it('applies the nearest, and only that', () => {
    const scene = new Scene('.@.');
    scene.hero.health.current = 1;
    scene.add(makeDrop('movement'), -12);
    scene.add(makeDrop('health'), 6);
    scene.press({ interact: 1 });
    expect(scene.hero.health.current).toBe(100);
    expect(scene.powerUps.map(({ powerUp }) => powerUp.kind)).toEqual(['movement']);
    expect(scene.world.counts.applied).toEqual({ health: 1, movement: 0 });
  });

  it('takes a drop beside the laboratory before opening it', () => {
    const scene = new Scene('L..@M').press({ interact: 1 });
    expect([scene.powerUps.length, scene.world.isLaboratoryOpen]).toEqual([0, false]);
    expect(scene.press({ interact: 1 }).world.isLaboratoryOpen).toBe(true);
  });

  it('opens the laboratory past a drop that would do nothing', () => {
    expect(new Scene('L..@H').press({ interact: 1 }).world.isLaboratoryOpen).toBe(true);
  });

  it('leaves Health lying at full health, and says why', () => {
    const scene = new Scene('@H').press({ interact: 1 });
    expect(scene.powerUps).toHaveLength(1);
    expect(scene.events).toMatchObject([{ type: 'refused', reason: 'full-health', kind: 'health' }]);
  });
});

describe('where power-ups come from', () => {
  it('lays one Health and one Movement at random places when a map starts', () => {
    const places = [1, 2, 3, 4].flatMap((seed) => {
      const world = createWorld({ seed, planet: seed });
      const powerUps = entitiesWith(world, 'powerUp');
      expect(powerUps.map(({ powerUp }) => powerUp.kind)).toEqual(['health', 'movement']);
      for (const { position } of powerUps) expect(tileAt(world.terrain, position)).toBe(GROUND);
      return powerUps.map(({ position }) => `${position.x},${position.y}`);
    });
    expect(new Set(places).size).toBe(8);
  });

  it('keeps those two waiting for the player', () => {
    const scene = new Scene('@......');
    scene.add(makePowerUp('health'), 80);
    expect(scene.play(COMPANION.patienceTicks * 3).powerUps).toHaveLength(1);
  });

  it('drops Movement and Health at their rates, and nothing else', () => {
    const scene = new Scene('@..');
    const kills = 3000;
    for (let kill = 0; kill < kills; kill++)
      defeat(scene.world, scene.add(makeEnemy('gnasher', 1)), scene.emit);
    const { health, movement } = scene.world.counts.dropped;
    expect(movement / kills).toBeCloseTo(DROP_CHANCES.movement, 1.3);
    expect(health / kills).toBeCloseTo(DROP_CHANCES.health, 1.3);
    expect(scene.powerUps).toHaveLength(health + movement);
    expect(new Set(scene.powerUps.map(({ powerUp }) => powerUp.kind))).toEqual(
      new Set(['health', 'movement']),
    );
  });

  it('gives nothing for mites, which never run out', () => {
    const scene = new Scene('@..');
    for (let kill = 0; kill < 50; kill++) defeat(scene.world, scene.add(makeEnemy('mite', 1)), scene.emit);
    expect(scene.powerUps).toEqual([]);
  });

  it("gives nothing for a boss's brood once the fight has been dragged out", () => {
    const scene = new Scene('@..B');
    Object.assign(scene.world, { phase: 'boss', phaseTicks: BROOD_BOUNTY_TICKS });
    for (let kill = 0; kill < 50; kill++) defeat(scene.world, scene.add(makeEnemy('gnasher', 1)), scene.emit);
    expect([scene.powerUps, scene.world.score]).toEqual([[], 0]);
  });

  it("lays a boss's drops where they can be reached, even from over a pool", () => {
    const scene = new Scene('@.~~~ ..~B~ ..~~~');
    defeat(scene.world, entitiesWith(scene.world, 'boss')[0], scene.emit);
    expect(scene.world.counts.dropped).toEqual(BOSS_DROPS);
    for (const { position } of scene.powerUps)
      expect(isWalkable(tileAt(scene.world.terrain, position))).toBe(true);
  });
});
