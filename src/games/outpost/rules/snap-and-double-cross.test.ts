import { describe, expect, it } from 'vitest';
import { applyKind } from './effects.ts';
import { Scene } from './scene.fixture.ts';
import { hostileEnemies, isTurned } from './sides.ts';
import { entitiesWith } from './world.ts';

const LONG_ROOM = `@${'.'.repeat(30)}`;

describe('Snap', () => {
  it.each([2, 3, 9, 40])('takes half of %i, rounded down, map-wide, and they drop nothing', (count) => {
    const scene = new Scene(`${LONG_ROOM}${'g'.repeat(count)}`, { isStill: true }).use('snap');
    expect(scene.eventsOf('snapped')).toHaveLength(Math.floor(count / 2));
    expect(scene.enemies).toHaveLength(Math.ceil(count / 2));
    expect(scene.powerUps).toEqual([]);
  });

  it('spares the boss and the turned, and does not count them', () => {
    const scene = new Scene('@..B..gggg', { isStill: true }).use('double-cross');
    scene.use('snap');
    expect(hostileEnemies(scene.world)).toHaveLength(2);
    expect(scene.enemies.filter(isTurned)).toHaveLength(1);
    expect(entitiesWith(scene.world, 'boss')).toHaveLength(1);
  });
});

describe('Double Cross', () => {
  it.each([
    ['snap', 'snapped'],
    ['double-cross', 'turned'],
  ])('%s chooses at random', (kind, type) => {
    const chosen = Array.from(
      { length: 20 },
      (_, seed) => new Scene('@.ggg', { seed }).use(kind).eventsOf(type)[0].id,
    );
    expect(new Set(chosen).size).toBe(3);
  });

  it('turns one enemy for exactly 720 ticks', () => {
    const scene = new Scene('@....gg', { isStill: true }).use('double-cross').play(718);
    expect(scene.enemies.filter(isTurned)).toHaveLength(1);
    expect(scene.play(1).enemies.filter(isTurned)).toHaveLength(0);
    expect(scene.eventsOf('effect-ended')).toMatchObject([{ effect: 'double-cross' }]);
  });

  it('is not wasted on a mite while there is better', () => {
    expect(new Scene('@..mmmmmmmms').use('double-cross').eventsOf('turned')).toMatchObject([
      { kind: 'spitter' },
    ]);
  });

  it('makes an ally that neither hurts nor is hurt by the player', () => {
    const scene = new Scene('@g').use('double-cross').play(200, { aim: 1, fire: 1, strike: 1 });
    expect(scene.eventsOf('hurt')).toEqual([]);
  });

  it('sets the turned and the others on each other', () => {
    const scene = new Scene(`${LONG_ROOM}g.g`);
    applyKind(scene.world, 'double-cross', scene.hero, scene.emit);
    const ids = scene.enemies.map(({ id }) => id);
    for (const { health } of scene.enemies) health.current = 10_000;
    expect(
      new Set(
        scene
          .play(700)
          .eventsOf('hurt')
          .map(({ id }) => id),
      ),
    ).toEqual(new Set(ids));
  });
});
