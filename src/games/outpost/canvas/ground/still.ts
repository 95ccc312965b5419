// A piece of each planet, for pictures that have no terrain of their own.
import type { Camera } from '../../../../draw/canvas/camera.ts';
import type { Surface } from '../../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../../draw/canvas/stamper.ts';
import { grid } from '../../../../draw/letter-grid.ts';
import type { PlanetId } from '../../rules/planets.ts';
import { GROUND, HAZARD, POOL, ROCK, sizeOfTerrain, type Terrain } from '../../rules/terrain/terrain.ts';
import { Ground } from './index.ts';

/** It is open in the middle, where a picture's actors are. */
const GLADE = grid(`
  ######..#######.####
  ###...........o...##
  #...o...............
  ..................o.
  ....................
  .o..................
  ....................
  ..................!.
  ~~..o...........!!!.
  ~~~~..........o.....
  ~~~~~....o........~~
  ~~~~~~..........~~~~`);

const TILES: Readonly<Record<string, number>> = { '#': ROCK, o: ROCK, '~': POOL, '!': HAZARD };

const TERRAIN: Terrain = {
  columns: GLADE.width,
  rows: GLADE.height,
  tiles: [...GLADE.rows.join('')].map((letter) => TILES[letter] ?? GROUND),
};

const STILL = { seconds: 0, reducedMotion: false, state: { entities: [] } };

/** A list of scores shows many pictures of one planet. */
const grounds = new Map<PlanetId, Ground>();

/** Covers the surface. The camera should show the 320x180 pixels that lie right of and below the origin. */
export function drawStillGround(surface: Surface, camera: Camera, planet: PlanetId): void {
  const ground = grounds.get(planet) ?? new Ground(TERRAIN, planet);
  grounds.set(planet, ground);
  ground.draw(surface, camera, STILL);
  const stamper = new Stamper(surface, camera);
  for (const prop of ground.propsIn({ x: 0, y: 0, ...sizeOfTerrain(TERRAIN) }))
    stamper.stamp(prop.sprite, prop);
}
