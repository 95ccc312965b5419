import { describe, expect, it } from 'vitest';
import { cellAt } from '../../../../engine/grid.ts';
import { DistanceField, UNREACHABLE } from '../../../../engine/grid-distance.ts';
import { createRandom } from '../../../../engine/random.ts';
import { PLANET_IDS } from '../planets.ts';
import { generateMap } from './generate.ts';
import { blockAt, gridsOf, wideGroundOf } from './grids.ts';
import { BUILT, GROUND, HAZARD, isWalkable, POOL, ROCK, type Terrain, TILE, tileAt } from './terrain.ts';

const SEEDS = 40;

function cellsWhere(terrain: Terrain, isWanted: (tile: number) => boolean) {
  return [...terrain.tiles.keys()].filter((cell) => isWanted(terrain.tiles[cell] ?? ROCK));
}

describe.each(PLANET_IDS)('a map of %s', (planet) => {
  const maps = Array.from({ length: SEEDS }, (_, seed) => generateMap(createRandom(seed), planet));

  it('follows from the seed, and differs between seeds', () => {
    expect(generateMap(createRandom(0), planet)).toEqual(maps[0]);
    expect(new Set(maps.map(({ terrain }) => terrain.tiles.join(''))).size).toBe(SEEDS);
  });

  it('is wholly reachable from the start', () => {
    for (const { terrain, start } of maps) {
      const { ground } = gridsOf(terrain);
      const field = new DistanceField(ground).setGoals([cellAt(ground, start)]);
      const cutOff = cellsWhere(terrain, isWalkable).filter((cell) => field.distanceAt(cell) === UNREACHABLE);
      expect(cutOff).toEqual([]);
    }
  });

  it('has no nook or gap narrower than two tiles', () => {
    for (const { terrain, start } of maps) {
      const wideGround = wideGroundOf(terrain);
      const field = new DistanceField(wideGround).setGoals([cellAt(wideGround, start)]);
      const reached = [...terrain.tiles.keys()].filter((cell) => field.distanceAt(cell) !== UNREACHABLE);
      const covered = new Set(reached.flatMap((cell) => blockAt(wideGround, cell)));
      expect(cellsWhere(terrain, isWalkable).filter((cell) => !covered.has(cell))).toEqual([]);
    }
  });

  it('is ringed by rock', () => {
    for (const { terrain } of maps) {
      const { columns, rows } = terrain;
      const isOnEdge = (cell: number) =>
        cell < columns || cell >= columns * (rows - 1) || (cell + 1) % columns < 2;
      expect(cellsWhere(terrain, (tile) => tile !== ROCK).filter(isOnEdge)).toEqual([]);
    }
  });

  it('has room to fight, pools, and its hazard', () => {
    for (const { terrain } of maps) {
      expect(cellsWhere(terrain, isWalkable).length).toBeGreaterThan(terrain.tiles.length * 0.4);
      expect(cellsWhere(terrain, (tile) => tile === POOL).length).toBeGreaterThan(10);
      expect(cellsWhere(terrain, (tile) => tile === HAZARD).length).toBeGreaterThan(10);
    }
  });

  it('has solid buildings with plain ground round them', () => {
    for (const { terrain, laboratory, ship, start } of maps) {
      expect(tileAt(terrain, start)).toBe(GROUND);
      for (const { x, y } of [laboratory, ship]) {
        const across = [-3, 0, 3].map((tiles) => tileAt(terrain, { x: x + tiles * TILE, y }));
        const down = [-3, 0, 3].map((tiles) => tileAt(terrain, { x, y: y + tiles * TILE }));
        expect([across, down]).toEqual([
          [GROUND, BUILT, GROUND],
          [GROUND, BUILT, GROUND],
        ]);
      }
    }
  });
});

it("keeps The Hollow's land off the border", () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const { terrain } = generateMap(createRandom(seed), 'hollow');
    const { columns, rows } = terrain;
    const gaps = cellsWhere(terrain, isWalkable).map((cell) => {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      return Math.min(column, row, columns - 1 - column, rows - 1 - row);
    });
    expect(Math.min(...gaps)).toBeGreaterThan(1);
  }
});
