import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { cellsIn } from '../../../../draw/canvas/areas.ts';
import { Painter } from '../../../../draw/canvas/painter.ts';
import { record, stubCanvas } from '../../../../draw/canvas/recorder.fixture.ts';
import { createRandom } from '../../../../engine/random.ts';
import { PLANET_IDS, type PlanetId } from '../../rules/planets.ts';
import { generateMap } from '../../rules/terrain/generate.ts';
import { GROUND, HAZARD, POOL, ROCK, sizeOfTerrain, TILE, tileAt } from '../../rules/terrain/terrain.ts';
import { drawBackdrop, drawLogo } from '../logo.ts';
import { Chunks } from './chunks.ts';
import { hazardSprite } from './hazard-figures.ts';
import { Ground } from './index.ts';
import { Relief, standsAlone } from './relief.ts';

beforeAll(stubCanvas);
afterEach(() => vi.restoreAllMocks());
afterAll(() => vi.unstubAllGlobals());

const MOMENT = { seconds: 1, reducedMotion: false, state: { entities: [] } };

function terrainOf(planet: PlanetId) {
  return generateMap(createRandom(7), planet).terrain;
}

describe.each(PLANET_IDS)('the ground of %s', (planet) => {
  const terrain = terrainOf(planet);
  const map = { x: 0, y: 0, ...sizeOfTerrain(terrain) };
  const inside = { x: TILE, y: TILE, width: map.width - 2 * TILE, height: map.height - 2 * TILE };

  it('shows cliffs, pools and hazards wherever they are, and nowhere else, to within half a tile', () => {
    const relief = new Relief(terrain);
    const reach = TILE / 2 - 1;
    const kindUnder = (x: number, y: number) => {
      const tile = tileAt(terrain, { x, y });
      const isProp = standsAlone(terrain, Math.floor(x / TILE), Math.floor(y / TILE));
      return [ROCK, POOL, HAZARD].includes(tile) && !isProp ? tile : GROUND;
    };
    const lies = cellsIn(inside, 5)
      .map(({ x, y }) => ({ x: x * 5, y: y * 5 }))
      .filter(({ x, y }) => relief.kindAt(x, y) !== kindUnder(x, y))
      .filter(({ x, y }) =>
        [-reach, reach].every((right) =>
          [-reach, reach].every((down) => kindUnder(x + right, y + down) === kindUnder(x, y)),
        ),
      );
    expect(lies).toEqual([]);
  });

  it('stands a prop on every lone rock', () => {
    const feet = new Ground(terrain, planet)
      .propsIn(map)
      .map(({ x, y }) => ({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) }));
    const rocks = cellsIn(map, TILE).filter(({ x, y }) => standsAlone(terrain, x, y));
    expect(rocks.length).toBeGreaterThan(5);
    expect(feet).toEqual(expect.arrayContaining(rocks));
  });

  it('has weather that moves by the clock, and none with reduced motion', () => {
    const ground = new Ground(terrain, planet);
    const weather = (moment: typeof MOMENT) =>
      record(640, 360, (surface) => ground.drawWeather(surface, { x: 0, y: 0, scale: 2 }, moment));
    expect(weather(MOMENT)).toEqual(weather(MOMENT));
    expect(weather({ ...MOMENT, seconds: 2 })).not.toEqual(weather(MOMENT));
    expect(weather({ ...MOMENT, reducedMotion: true })).toEqual([]);
  });

  it('covers the surface in one copy, even past the edge of the map', () => {
    const ground = new Ground(terrain, planet);
    const copies = record(320, 200, (surface) =>
      ground.draw(surface, { x: 50, y: -701, scale: 3 }, MOMENT),
    ).filter(([name]) => name === 'drawImage');
    expect(copies.map((call) => call.slice(2))).toEqual([[-1, -2, 324, 204]]);
  });
});

it('paints ahead of a walker, so that no frame makes more than one chunk', () => {
  const tiles = new Array<number>(40 * 40).fill(HAZARD);
  const ground = new Ground({ columns: 40, rows: 40, tiles }, 'glacier');
  const made = vi.spyOn(Chunks.prototype, 'lay');
  const chunksAt = (x: number) => {
    made.mockClear();
    record(200, 120, (surface) => ground.draw(surface, { x: -x, y: 0, scale: 1 }, MOMENT));
    return made.mock.calls.length;
  };
  for (let frame = 0; frame < 30; frame++) chunksAt(0);
  expect(Math.max(...Array.from({ length: 60 }, (_, frame) => chunksAt(2 * frame)))).toBe(1);
});

it('gives each hazard a figure of its own', () => {
  const figures = PLANET_IDS.map((planet) =>
    record(16, 16, ({ context }) => hazardSprite(planet).paint(new Painter(context))),
  );
  expect(new Set(figures.map((calls) => JSON.stringify(calls))).size).toBe(PLANET_IDS.length);
});

it('draws the logo at a whole scale, and a backdrop over all of a tall screen', () => {
  expect(record(600, 200, drawLogo)).toContainEqual(['scale', 3, 3]);
  expect(record(390, 840, drawBackdrop).at(-1)).toEqual(['fillRect', 0, 0, 390, 840]);
});
