import { describe, expect, it } from 'vitest';
import { distanceBetween } from '../../../engine/heading.ts';
import { Scene } from './scene.fixture.ts';
import { isWithinTether, TETHER } from './tether.ts';
import { COMPANION } from './tuning.ts';
import { entitiesWith } from './world.ts';

describe('the companion', () => {
  it('follows the player, over anything', () => {
    const scene = new Scene('..#~@..............');
    scene.drone.position.x = 24;
    scene.play(150, { x: 8 }).play(30);
    expect(distanceBetween(scene.drone.position, scene.hero.position)).toBeCloseTo(
      COMPANION.followDistance,
      -0.5,
    );
  });

  it('leaves a drop for its time to the tick, and then makes stock of it', () => {
    const scene = new Scene('.@....#.M').play(COMPANION.patienceTicks);
    expect(scene.drone.companion.task).toBe('following');
    expect(scene.play(1).drone.companion).toMatchObject({ task: 'fetching', target: scene.powerUps[0].id });
    scene.ticksUntil(() => scene.powerUps.length === 0);
    expect(scene.world.stock).toEqual({ health: 0, movement: 1 });
    expect(scene.hero.timers).toEqual([]);
  });

  it('leaves a drop for as long as the player stands by it', () => {
    const scene = new Scene('....@H').play(COMPANION.patienceTicks * 2);
    expect(scene.powerUps).toHaveLength(1);
    expect(scene.play(120, { x: -8 }).world.stock.health).toBe(1);
  });

  it('fetches the nearest first, and in the end all', () => {
    const scene = new Scene('.@..M....H..M').play(COMPANION.patienceTicks + 200);
    expect(scene.eventsOf('fetched').map(({ kind }) => kind)).toEqual(['movement', 'health', 'movement']);
  });
});

describe('co-op', () => {
  const mode = 'coop';

  it('gives the companion to the second input, in co-op only', () => {
    const flown = (scene) => scene.play(30, {}, { x: 8 }).drone.position.x - scene.hero.position.x;
    expect(flown(new Scene('..@......', { mode }))).toBeCloseTo(
      30 * COMPANION.speed - COMPANION.followDistance,
    );
    expect(flown(new Scene('..@......'))).toBeCloseTo(-COMPANION.followDistance);
  });

  it('takes a fresh drop at a touch', () => {
    expect(new Scene('..@.H..', { mode }).play(30, {}, { x: 8 }).world.stock.health).toBe(1);
  });

  it('must be flown to a laboratory in sight and back for an order', () => {
    const scene = new Scene('.L.....@.', { mode });
    scene.world.orders.push('snap');
    scene.play(COMPANION.workTicks * 3, {}, { fire: 1 });
    expect(scene.drone.companion).toMatchObject({ task: 'returning', workTicks: 0 });
    scene.play(COMPANION.workTicks + 60, {}, { x: -8 });
    expect([scene.drone.companion.carrying, scene.world.belt.snap]).toEqual(['snap', 0]);
    expect(scene.play(80, {}, { x: 8 }).world.belt.snap).toBe(1);
  });

  it('cannot be flown out of sight, nor be left behind', () => {
    const row = `${'.'.repeat(40)} `;
    const scene = new Scene(`${'.'.repeat(20)}@ ${row.repeat(12)}`, { mode });
    const { hero, drone } = scene;
    const offset = () => [drone.position.x - hero.position.x, drone.position.y - hero.position.y];
    scene.play(200, {}, { x: 8, y: 8 });
    expect(offset()).toEqual([TETHER.x, TETHER.y]);
    scene.play(150, { x: -8, dodge: 1 }, { x: 8 });
    expect(offset()[0]).toBeCloseTo(TETHER.x);
  });

  it('goes to a laboratory out of sight by itself, and flies back into sight', () => {
    const scene = new Scene(`.L${'.'.repeat(20)}@.`, { mode });
    const { hero, drone, world } = scene;
    world.orders.push('snap');
    scene.play(COMPANION.workTicks + 140, {}, { y: 8 });
    expect([drone.companion.carrying, isWithinTether(hero.position, drone.position)]).toEqual([
      'snap',
      false,
    ]);
    scene.play(120, {}, { x: -8 });
    expect([world.belt.snap, isWithinTether(hero.position, drone.position)]).toEqual([0, true]);
    expect(scene.play(60, {}, { x: 8 }).world.belt.snap).toBe(1);
  });

  it('stuns the enemies near it with a zap, but no boss, and then must recharge', () => {
    const scene = new Scene('gB@....g', { mode }).play(1, {}, { fire: 1 });
    const stuns = entitiesWith(scene.world, 'health').map(({ body }) => body.stunTicks);
    expect(stuns).toEqual([0, COMPANION.zapStunTicks - 1, 0, 0]);
    const calm = new Scene('..@', { mode }).play(COMPANION.zapCooldownTicks, {}, { fire: 1 });
    expect(calm.eventsOf('zap')).toHaveLength(1);
    expect(calm.play(1, {}, { fire: 1 }).eventsOf('zap')).toHaveLength(2);
  });

  it('goes back to working by itself when left idle', () => {
    const scene = new Scene('..@........', { mode }).play(60, {}, { x: 8 });
    const { x } = scene.drone.position;
    expect(scene.play(COMPANION.pilotTicks - 1).drone.position.x).toBe(x);
    expect(scene.play(1).drone.position.x).toBeLessThan(x);
  });
});
