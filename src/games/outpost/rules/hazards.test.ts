import { describe, expect, it } from 'vitest';
import { Scene } from './scene.fixture.ts';
import { startTimer } from './timers.ts';
import { HAZARDS, PLAYER } from './tuning.ts';
import { placeWarning } from './warnings.ts';
import { entitiesWith, remove } from './world.ts';

/** The player, a gnasher and a flying caller, each on a hazard tile. */
function onHazard(planet) {
  const scene = new Scene('^^^^^^^^^^^^ @....g....c.', { planet, isStill: true });
  for (const { position } of entitiesWith(scene.world, 'health')) position.y -= 16;
  return scene;
}

function victimsOf(scene, cause) {
  return new Set(scene.eventsOf('hurt').flatMap((event) => (event.cause === cause ? [event.victim] : [])));
}

describe("the planets' hazards", () => {
  it('bog slows', () => {
    expect(onHazard('mire').press({ x: 8 }).hero.body.velocity.x).toBeCloseTo(
      PLAYER.speed * HAZARDS.bogSpeed,
    );
  });

  it('Movement adds as much speed in a bog as on firm ground', () => {
    const scene = onHazard('mire');
    startTimer(scene.hero, 'movement');
    expect(scene.press({ x: 8 }).hero.body.velocity.x).toBeCloseTo(PLAYER.speed * (HAZARDS.bogSpeed + 0.66));
  });

  it('ice is slow to start on, and slow to stop on', () => {
    const scene = onHazard('glacier');
    expect(scene.press({ x: 8 }).hero.body.velocity.x).toBeLessThan(PLAYER.speed / 4);
    const { x } = scene.play(40, { x: 8 }).hero.position;
    expect(scene.play(200).hero.position.x - x).toBeGreaterThan(10);
    expect(scene.hero.body.velocity).toEqual({ x: 0, y: 0 });
  });

  it('vents glow, and then burn walkers of both sides', () => {
    const scene = onHazard('caldera').play(HAZARDS.vent.warningTicks);
    expect(scene.eventsOf('warned').length).toBeGreaterThan(0);
    expect(scene.eventsOf('hurt')).toEqual([]);
    expect(victimsOf(scene.play(HAZARDS.vent.everyTicks), 'vent')).toEqual(new Set(['player', 'gnasher']));
  });

  it('rifts drain walkers of both sides', () => {
    const { damage, everyTicks } = HAZARDS.rift;
    const scene = onHazard('hollow').play(everyTicks * 3);
    expect(scene.hero.health.current).toBe(100 - damage * 3);
    expect(victimsOf(scene, 'rift')).toEqual(new Set(['player', 'gnasher']));
  });

  it.each([
    ['hollow', 'boss', 2],
    ['hollow', 'cleared', 0],
    ['mire', 'boss', 0],
  ])('meteors on %s in the phase %s: %i', (planet, phase, count) => {
    const scene = new Scene('@.......B', { planet, isStill: true });
    scene.world.phase = phase;
    expect(scene.play(HAZARDS.meteor.everyTicks * 2).eventsOf('warned')).toHaveLength(count);
  });
});

describe('a warning', () => {
  function warned(order, drawing = '@...g') {
    const scene = new Scene(drawing);
    const mark = { kind: 'slam', at: scene.hero.position, radius: 10, ticks: 10, damage: 7 };
    placeWarning(scene.world, { ...mark, ...order(scene) }, scene.emit);
    return scene;
  }

  it('strikes when its time is up, to the tick, and is gone', () => {
    const scene = warned(() => ({})).play(9);
    expect(scene.hero.health.current).toBe(100);
    expect(scene.play(1).hero.health.current).toBe(93);
    expect(entitiesWith(scene.world, 'warning')).toEqual([]);
  });

  it('hurts each victim once, however long it lasts', () => {
    expect(warned(() => ({ activeTicks: 90, radius: 99 }), '@').play(120).hero.health.current).toBe(93);
  });

  it.each([
    [60, 93],
    [30, 100],
  ])('as a lane of length %i leaves the player %i health', (length, health) => {
    const lane = { heading: { x: -1, y: 0 }, length };
    const scene = warned(({ enemies: [owner] }) => ({ owner, at: owner.position, lane }));
    expect(scene.play(10).hero.health.current).toBe(health);
  });

  it.each([
    ['defeated', (owner) => remove(owner)],
    ['stunned', (owner) => Object.assign(owner.body, { stunTicks: 5 })],
    ['turned', (owner) => owner.timers.push({ id: 'double-cross', ticksLeft: 99, ticksTotal: 99 })],
  ])('is called off when its owner is %s', (_name, act) => {
    const scene = warned(({ enemies: [owner] }) => ({ owner }));
    act(scene.enemies[0]);
    expect(scene.play(10).eventsOf('struck')).toEqual([]);
  });
});
