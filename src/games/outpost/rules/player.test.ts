import { describe, expect, it } from 'vitest';
import { distanceBetween } from '../../../engine/heading.ts';
import { doorstepOf } from './buildings.ts';
import { hurt } from './harm.ts';
import { Scene } from './scene.fixture.ts';
import { DODGE, PLAYER } from './tuning.ts';
import { buildingOf } from './world.ts';

const OPEN = `@......... ${'.......... '.repeat(6)}`;

function bite(scene, damage = 10) {
  const hit = { side: 'aliens', cause: 'bite', damage, heading: { x: 1, y: 0 }, knockback: 3 };
  hurt(scene.world, scene.hero, hit, scene.emit);
  return scene.hero.health.current;
}

function travel(scene, act) {
  const from = { ...scene.hero.position };
  act(scene);
  return distanceBetween(from, scene.hero.position);
}

describe('moving', () => {
  it.each([
    [{ x: 8 }, 1],
    [{ x: 8, y: 8 }, 1],
    [{ y: 4 }, 0.5],
  ])('goes at once, and stops at once: %o is %f of full speed', (input, share) => {
    expect(travel(new Scene(OPEN), (scene) => scene.play(10, input).play(10))).toBeCloseTo(
      10 * PLAYER.speed * share,
    );
  });

  it('rolls the way it faces, whatever is pressed meanwhile', () => {
    const roll = (scene) =>
      scene
        .press({ dodge: 1 })
        .play(DODGE.rollTicks - 1, { x: -8 })
        .play(5);
    expect(travel(new Scene(OPEN), roll)).toBeCloseTo(DODGE.rollTicks * DODGE.speed);
  });

  it('cannot be hurt until the roll is over', () => {
    const scene = new Scene(OPEN).press({ dodge: 1 }).play(DODGE.rollTicks - 2);
    expect(bite(scene)).toBe(100);
    expect(bite(scene.play(1))).toBe(90);
  });

  it('cannot roll again until the cooldown is over', () => {
    const scene = new Scene(OPEN).play(DODGE.cooldownTicks, { dodge: 1 });
    expect(scene.eventsOf('dodge')).toHaveLength(1);
    expect(scene.press({ dodge: 1 }).eventsOf('dodge')).toHaveLength(2);
  });
});

describe('health and lives', () => {
  it('starts with 100 and 3', () => {
    expect(new Scene('@').hero).toMatchObject({ health: { current: 100, max: 100 }, player: { lives: 3 } });
  });

  it('flashes and is knocked back by a hit, and has a moment of grace', () => {
    const scene = new Scene(OPEN);
    expect(bite(scene)).toBe(90);
    expect(scene.hero.health.hurtTicks).toBeGreaterThan(0);
    expect(travel(scene, () => scene.play(PLAYER.graceTicks - 1))).toBeGreaterThan(10);
    expect(bite(scene)).toBe(90);
    expect(bite(scene.play(1))).toBe(80);
  });

  it('loses a life at 0 health, and returns at the laboratory, safe for its time to the tick', () => {
    const scene = new Scene('..L......@ .......... .......... ..........');
    bite(scene, 500);
    scene.play(1);
    expect(scene.hero.position).toEqual(doorstepOf(buildingOf(scene.world, 'laboratory')));
    expect(scene.hero.player.lives).toBe(2);
    expect(bite(scene.play(PLAYER.safetyTicks - 1))).toBe(100);
    expect(bite(scene.play(1))).toBe(90);
  });

  it('ends the game when no life is left', () => {
    const scene = new Scene('@');
    scene.hero.player.lives = 1;
    bite(scene, 100);
    expect(scene.play(1).world.outcome).toBe('lost');
    expect(scene.events.slice(-2)).toMatchObject([{ type: 'life-lost', livesLeft: 0 }, { type: 'lost' }]);
  });
});
