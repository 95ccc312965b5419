import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeEntity, square } from './entity.ts';
import { slide } from './physics.ts';
import { Scene } from './scene.fixture.ts';
import { isWalkable, TILE, tileAt } from './terrain/terrain.ts';

describe('sliding', () => {
  it.each([
    ['ground', 2],
    ['air', 4],
    ['sky', 7],
    ['underground', 7],
  ])('carries the %s layer as far as column %i', (layer, column) => {
    const scene = new Scene('@.~.#.');
    const entity = scene.add(makeEntity(layer, square(10), {}));
    for (let step = 0; step < 100; step++) slide(scene.world.terrain, entity, 2, 0);
    expect(Math.floor(entity.position.x / TILE)).toBe(column);
  });

  it('goes along a wall', () => {
    const scene = new Scene('@......').play(60, { x: 8, y: -8 });
    expect(scene.hero.position.x).toBeGreaterThan(80);
  });

  it.each([-7, -4, 4, 7])('slips into a gap of one tile from %i pixels off its middle', (offset) => {
    const scene = new Scene('..#.. @.... ..#..');
    scene.hero.position.y += offset;
    expect(scene.play(60, { x: 8 }).hero.position.x).toBeGreaterThan(4 * TILE);
  });

  it('never lets a walker into a wall or a pool', () => {
    const speed = fc.double({ min: -7, max: 7, noNaN: true });
    const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x: x * 5, y: y * 5 })));
    const property = fc.property(fc.array(fc.tuple(speed, speed), { minLength: 40 }), (moves) => {
      const { world, hero } = new Scene('.#..~ ..@#. ~.... .#.#.');
      return moves.every(([x, y]) => {
        for (let step = 0; step < 4; step++) slide(world.terrain, hero, x, y);
        const { position } = hero;
        return corners.every(({ x, y }) =>
          isWalkable(tileAt(world.terrain, { x: position.x + x, y: position.y + y })),
        );
      });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
