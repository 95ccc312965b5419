import { describe, expect, it } from 'vitest';
import { outpost } from './game.ts';
import { hurt } from './harm.ts';
import { Scene } from './scene.fixture.ts';
import { PLAYER, STRIKE } from './tuning.ts';

/** The health that a blow of 4 takes. */
function harmDone(scene, victim, side, cause = 'touch') {
  const before = victim.health.current;
  hurt(scene.world, victim, { side, cause, damage: 4, heading: { x: 1, y: 0 }, knockback: 0 }, scene.emit);
  return before - victim.health.current;
}

describe('the seven effects', () => {
  it('Health restores full health', () => {
    const scene = new Scene('@H');
    scene.hero.health.current = 7;
    expect(scene.press({ interact: 1 }).hero.health.current).toBe(100);
  });

  it('Movement adds 66% of default speed for exactly 90 ticks', () => {
    const scene = new Scene(`@M${'.'.repeat(20)}`);
    const speeds = Array.from({ length: 91 }, (_, tick) => {
      const { x } = scene.hero.position;
      return scene.press({ x: 8, interact: tick === 0 ? 1 : 0 }).hero.position.x - x;
    });
    for (const speed of speeds.slice(0, 90)) expect(speed).toBeCloseTo(PLAYER.speed * 1.66);
    expect(speeds[90]).toBeCloseTo(PLAYER.speed);
  });

  it('Extra Life adds one, up to 4', () => {
    const scene = new Scene('@').use('extra-life').use('extra-life');
    expect(scene.hero.player.lives).toBe(4);
    expect(scene.world.belt['extra-life']).toBe(1);
    expect(scene.eventsOf('refused')).toMatchObject([{ reason: 'full-lives' }]);
  });

  it.each([
    [720, 2],
    [721, 1],
  ])('Double Damage: a strike in tick %i has strength %i', (tick, strength) => {
    const scene = new Scene('@B', { isStill: true }).use('double-damage');
    scene.play(tick - 2).press({ strike: 1 });
    expect(scene.eventsOf('hurt')).toMatchObject([
      { amount: STRIKE.damage * strength, isDoubled: strength > 1 },
    ]);
  });

  it('Double Damage doubles the blaster too, and not what the player suffers', () => {
    const scene = new Scene('@g', { isStill: true }).use('double-damage');
    expect(harmDone(scene, scene.enemies[0], 'crew', 'bolt')).toBe(8);
    expect(harmDone(scene, scene.hero, 'aliens')).toBe(4);
  });

  it('Immunity stops aliens and the planet for exactly 360 ticks', () => {
    const scene = new Scene('@').use('immunity').play(358);
    expect([harmDone(scene, scene.hero, 'aliens'), harmDone(scene, scene.hero, 'planet')]).toEqual([0, 0]);
    expect(scene.eventsOf('shielded')).toHaveLength(2);
    expect(harmDone(scene.play(1), scene.hero, 'aliens')).toBe(4);
  });
});

describe('timed effects', () => {
  it('restores the full time when applied again, and never stacks', () => {
    const scene = new Scene('@g', { isStill: true }).use('double-damage').play(300).use('double-damage');
    expect(scene.hero.timers).toEqual([{ id: 'double-damage', ticksLeft: 719, ticksTotal: 720 }]);
    expect(harmDone(scene, scene.enemies[0], 'crew', 'strike')).toBe(8);
  });

  it('runs different effects together, and lists them with their time left', () => {
    const scene = new Scene('@M..g', { isStill: true }).press({ interact: 1 });
    for (const kind of ['immunity', 'double-damage', 'double-cross']) scene.use(kind);
    expect(outpost.status(scene.world).effects.map(({ id, ticksLeft }) => [id, ticksLeft])).toEqual([
      ['movement', 86],
      ['immunity', 357],
      ['double-damage', 718],
      ['double-cross', 719],
    ]);
  });
});

describe('a power-up that would do nothing', () => {
  it.each([
    ['snap', '@....', 'no-enemy'],
    ['snap', '@...g', 'too-few-enemies'],
    ['snap', '@...B', 'no-enemy'],
    ['double-cross', '@....', 'no-enemy'],
    ['double-cross', '@...B', 'no-enemy'],
  ])('keeps %s on the belt in %s: %s', (kind, drawing, reason) => {
    const scene = new Scene(drawing, { isStill: true }).use(kind);
    expect(scene.world.belt[kind]).toBe(1);
    expect(scene.events).toMatchObject([{ type: 'refused', kind, reason }]);
  });

  it('says when a slot is empty', () => {
    expect(new Scene('@').press({ use: 5 }).events).toMatchObject([
      { reason: 'empty-slot', kind: 'immunity' },
    ]);
  });
});
