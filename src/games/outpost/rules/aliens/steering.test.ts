import { describe, expect, it } from 'vitest';
import { distanceBetween } from '../../../../engine/heading.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { FULL_MOVE } from '../input.ts';
import { randomFreePlace } from '../places.ts';
import { PLANET_IDS, PLANETS } from '../planets.ts';
import { Scene } from '../scene.fixture.ts';
import { worldOn } from '../start.ts';
import { mapOf } from '../terrain/generate.ts';
import { spawnAtRandom } from '../world.ts';
import { ENEMIES, ENEMY_KINDS } from './enemy-kinds.ts';
import { makeBoss, makeEnemy } from './index.ts';
import { ARENA, harmTaken, makeImmortal, turn } from './scenes.fixture.ts';

function landOn(planet: (typeof PLANET_IDS)[number], seed: number) {
  const scene = new Scene('@');
  scene.world = worldOn(mapOf(seed, planet), planet, 'expedition', seed);
  scene.world.phase = 'cleared';
  Object.assign(scene.hero.position, randomFreePlace(scene.world));
  return makeImmortal(scene);
}

describe('aliens', () => {
  it.each(['g', 's', 'r', 'c', 'm'])('find the way out of a winding cave: %s', (letter) => {
    const scene = new Scene(`
      @.#.....
      ..#.###.
      ..#.${letter}.#.
      ..#####.
      ........`);
    expect(scene.ticksUntil(() => harmTaken(scene))).toBeLessThan(ticksIn(20));
  });

  it.each(PLANET_IDS)('reach the player from anywhere on %s, and so does its boss', (planet) => {
    for (let seed = 0; seed < 4; seed++) {
      for (const blueprint of [
        makeEnemy('gnasher', 100),
        makeEnemy('rammer', 100),
        makeBoss(PLANETS[planet].boss),
      ]) {
        const scene = landOn(planet, seed);
        const { position } = spawnAtRandom(scene.world, blueprint);
        const isNear = () => distanceBetween(position, scene.hero.position) < 110;
        expect(scene.ticksUntil(isNear, {}, ticksIn(120))).toBeLessThan(ticksIn(60));
      }
    }
  });

  it('spread out, even from one spot', () => {
    const scene = makeImmortal(new Scene(ARENA));
    const pack = Array.from({ length: 16 }, () => scene.add(makeEnemy('gnasher'), 190, 0));
    scene.play(120);
    for (let check = 0; check < 20; check++) {
      scene.play(20);
      const gaps = pack.map((one) =>
        Math.min(
          ...pack
            .filter((other) => other !== one)
            .map((other) => distanceBetween(one.position, other.position)),
        ),
      );
      const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
      expect(mean).toBeGreaterThan(ENEMIES.gnasher.size * 0.85);
    }
  });

  it.each(PLANET_IDS)('play on alike from a saved state on %s', (planet) => {
    const scene = landOn(planet, 7);
    spawnAtRandom(scene.world, makeBoss(PLANETS[planet].boss));
    for (const kind of [...ENEMY_KINDS, ...ENEMY_KINDS]) spawnAtRandom(scene.world, makeEnemy(kind));
    turn(spawnAtRandom(scene.world, makeEnemy('gnasher')));
    for (const x of [FULL_MOVE, 0, -FULL_MOVE, 0]) {
      const restored = new Scene('@');
      restored.world = JSON.parse(JSON.stringify(scene.world));
      expect(restored.play(251, { x }).world).toEqual(scene.play(251, { x }).world);
    }
  });
});
