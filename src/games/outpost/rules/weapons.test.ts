import { describe, expect, it } from 'vitest';
import { ENEMIES } from './aliens/enemy-kinds.ts';
import { Scene } from './scene.fixture.ts';
import { fireShot } from './shots.ts';
import { BLASTER, STRIKE } from './tuning.ts';

const isStill = true;
const RIGHT = 1;

describe('the blaster', () => {
  it.each([
    [1, 1, 0],
    [17, 0, 1],
    [33, -1, 0],
    [49, 0, -1],
  ])('shoots along aim %i', (aim, x, y) => {
    const [{ heading }] = new Scene('@').press({ fire: 1, aim }).eventsOf('shot');
    expect(heading).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
  });

  it('aims at the nearest enemy on keys alone, and scores its defeat', () => {
    const scene = new Scene('s....@..g', { isStill });
    scene.ticksUntil(() => scene.enemies.length === 1, { fire: 1 });
    expect(scene.eventsOf('defeated')).toMatchObject([{ victim: 'gnasher' }]);
    expect(scene.eventsOf('hurt')).toHaveLength(Math.ceil(ENEMIES.gnasher.health / BLASTER.damage));
    expect(scene.world.score).toBe(ENEMIES.gnasher.score);
  });

  it.each(['@.#.g', `@${'.'.repeat(12)}g`])('holds its fire by itself in %s', (drawing) => {
    expect(new Scene(drawing, { isStill }).play(30, { fire: 1 }).eventsOf('shot')).toEqual([]);
  });

  it.each([
    ['@.~.g', 'victim'],
    ['@.#.g', 'rock'],
    [`@${'.'.repeat(14)}g`, 'range'],
  ])('ends a shot in %s by %s', (drawing, by) => {
    const scene = new Scene(drawing, { isStill }).press({ fire: 1, aim: RIGHT }).play(60);
    expect(scene.eventsOf('shot-ended')).toMatchObject([{ by }]);
  });

  it('slows down once its charge is drained, and refills at rest', () => {
    const scene = new Scene('@');
    const held = { fire: 1, aim: RIGHT };
    const shotsIn = (ticks) =>
      -scene.eventsOf('shot').length + scene.play(ticks, held).eventsOf('shot').length;
    expect(shotsIn(BLASTER.reloadTicks * 3)).toBe(3);
    scene.ticksUntil(() => scene.eventsOf('drained').length > 0, held);
    expect(shotsIn(BLASTER.drainedReloadTicks * 3)).toBe(3);
    expect(scene.ticksUntil(() => scene.hero.player.charge > 0)).toBe(BLASTER.restTicks);
    expect(scene.play(BLASTER.fullCharge / BLASTER.chargePerTick).hero.player.charge).toBe(
      BLASTER.fullCharge,
    );
  });
});

describe('the strike', () => {
  it('hits all in its arc and throws them back, and none behind or beyond', () => {
    const scene = new Scene('g@g..g', { isStill }).press({ strike: 1, aim: RIGHT });
    const [, ahead] = scene.enemies;
    expect(scene.eventsOf('hurt')).toMatchObject([{ id: ahead.id, amount: STRIKE.damage, cause: 'strike' }]);
    expect(scene.play(20).enemies[1].position.x - scene.hero.position.x).toBeGreaterThan(30);
  });

  it('refills the blaster only when it lands', () => {
    const chargeAfter = (drawing) => {
      const scene = new Scene(drawing, { isStill });
      Object.assign(scene.hero.player, { charge: 0, restTicks: 0 });
      return scene.press({ strike: 1 }).hero.player.charge;
    };
    expect([chargeAfter('g@'), chargeAfter('g...@')]).toEqual([BLASTER.fullCharge, 0]);
  });

  it('waits for its cooldown', () => {
    const scene = new Scene('@').play(STRIKE.cooldownTicks, { strike: 1 });
    expect(scene.eventsOf('strike')).toHaveLength(1);
    expect(scene.press({ strike: 1 }).eventsOf('strike')).toHaveLength(2);
  });

  it('swats shots, for as long as the swing lasts', () => {
    const scene = new Scene('@..s', { isStill });
    fireShot(
      scene.world,
      scene.enemies[0],
      { kind: 'spit', heading: { x: -1, y: 0 }, damage: 10 },
      scene.emit,
    );
    scene.play(8).press({ strike: 1, aim: RIGHT }).play(60);
    expect(scene.eventsOf('shot-ended')).toMatchObject([{ by: 'strike' }]);
    expect(scene.hero.health.current).toBe(100);
  });
});

describe('plating', () => {
  function harmToRammer(facing, input) {
    const scene = new Scene('@r..');
    const [rammer] = scene.enemies;
    Object.assign(rammer.body, { isPlated: true, facing: { x: facing, y: 0 } });
    rammer.position.x -= 4;
    return rammer.health.max - scene.press({ ...input, aim: RIGHT }).enemies[0].health.current;
  }

  it('turns away a shot from the front, but not from behind, and never a strike', () => {
    expect(harmToRammer(-1, { fire: 1 })).toBe(0);
    expect(harmToRammer(1, { fire: 1 })).toBe(BLASTER.damage);
    expect(harmToRammer(-1, { strike: 1 })).toBe(STRIKE.damage);
  });
});
