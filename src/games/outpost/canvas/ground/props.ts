// Which thing stands on each lone rock tile.
import { pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, mix } from '../../../../draw/colour.ts';
import { flipped, type Grid, type Paints } from '../../../../draw/letter-grid.ts';
import { chance, pickBy } from '../../../../draw/noise.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import type { PlanetId } from '../../rules/planets.ts';
import { BUILT, type Terrain, TILE, tileIn } from '../../rules/terrain/terrain.ts';
import { buildingsOn, isBerth } from './base.ts';
import { LANDSCAPES } from './landscapes.ts';
import * as shapes from './prop-shapes.ts';
import { standsAlone } from './relief.ts';

interface PropKind {
  readonly sprite: Sprite;
  /** The light that it throws on the ground. */
  readonly glow?: Colour;
}

/** Its place is under the middle of its foot. */
export interface Prop extends PropKind, Readonly<Point> {}

type Kinds = readonly [PropKind, ...PropKind[]];

/** A rock so few tiles from a building is drawn as the outpost's stores. */
const YARD_TILES = 4;

const TEAL = { C: 0x9be8d2, c: 0x3f9c9c, b: 0x2d747f, B: 0x1f4a5e };
const PLUM = { C: 0xe6b8dc, c: 0x9a5a9c, b: 0x74437f, B: 0x4b2c5e };
const SAPPHIRE = { C: 0xa5e6f2, c: 0x48a9d6, b: 0x3768b8, B: 0x27479b };
const AMETHYST = { C: 0xcdb2f0, c: 0x9566d9, b: 0x6a40b5, B: 0x4b2b8c };
const NEEDLES = { c: 0x2f7482, b: 0x225468, B: 0x1a3c56 };
const FROST = { C: 0xeafcff, c: 0x93dcf0, b: 0x54a3d6, B: 0x3670b0 };
const EMBER = { C: 0xffd98a, c: 0xf58a3a, b: 0xc4492a, B: 0x7e2826 };
const JADE = { C: 0xc2fbea, c: 0x4fd0c0, b: 0x2b93a3, B: 0x23597f };

function kindOf(planet: PlanetId, shape: Grid, paints: Paints = {}): PropKind {
  const { plateau, face, ink } = LANDSCAPES[planet];
  const stone = {
    1: mix(plateau[2], plateau[1], 0.2),
    2: plateau[1],
    3: mix(plateau[0], face[0], 0.7),
    4: face[1],
  };
  return { sprite: pixelSprite(shape, { paints: { ...stone, ...paints }, outline: ink }) };
}

function shining(planet: PlanetId, shape: Grid, paints: typeof TEAL): PropKind {
  return { ...kindOf(planet, shape, paints), glow: paints.c };
}

const WILD: Readonly<Record<PlanetId, Kinds>> = {
  mire: [
    kindOf('mire', shapes.TOADSTOOL, TEAL),
    kindOf('mire', shapes.TOADSTOOL, TEAL),
    kindOf('mire', shapes.TOADSTOOL, PLUM),
    kindOf('mire', shapes.BOULDER),
    shining('mire', shapes.CRYSTALS, SAPPHIRE),
    shining('mire', shapes.CRYSTALS, AMETHYST),
  ],
  glacier: [
    kindOf('glacier', shapes.PINE, NEEDLES),
    kindOf('glacier', shapes.PINE, NEEDLES),
    kindOf('glacier', shapes.BOULDER),
    shining('glacier', shapes.CRYSTALS, FROST),
  ],
  caldera: [
    shining('caldera', shapes.COLUMNS, EMBER),
    kindOf('caldera', shapes.SNAG, EMBER),
    kindOf('caldera', flipped(shapes.SNAG), EMBER),
    kindOf('caldera', shapes.BOULDER),
    shining('caldera', shapes.CRYSTALS, EMBER),
  ],
  hollow: [
    shining('hollow', shapes.OBELISK, JADE),
    shining('hollow', shapes.CRYSTALS, JADE),
    shining('hollow', shapes.CRYSTALS, AMETHYST),
    shining('hollow', shapes.CRYSTALS, SAPPHIRE),
  ],
};

const CRATES = pixelSprite(shapes.CRATES);
const SOLAR_PANEL = pixelSprite(shapes.SOLAR_PANEL);
const STORES: Kinds = [{ sprite: CRATES }, { sprite: SOLAR_PANEL }];

export function propsOf(terrain: Terrain, planet: PlanetId): Prop[] {
  const laboratories = buildingsOn(terrain).filter((building) => !isBerth(building));
  return [...laboratories.flatMap(storesBy), ...loneRocksOf(terrain, planet)];
}

/** They stop nobody, so they keep half behind the walls, where nobody can walk. */
function storesBy({ x, y, width, height }: Box): Prop[] {
  return [
    { sprite: SOLAR_PANEL, x: x - 3, y: y + height - 22 },
    { sprite: CRATES, x: x + width + 2, y: y + height - 8 },
  ];
}

function loneRocksOf(terrain: Terrain, planet: PlanetId): Prop[] {
  return terrain.tiles.flatMap((_, index) => {
    const column = index % terrain.columns;
    const row = Math.floor(index / terrain.columns);
    if (!standsAlone(terrain, column, row)) return [];
    const kinds = isInYard(terrain, column, row) ? STORES : WILD[planet];
    return { ...pickBy(kinds, chance(column, row, 4)), x: (column + 0.5) * TILE, y: (row + 1) * TILE - 1 };
  });
}

function isInYard(terrain: Terrain, column: number, row: number): boolean {
  for (let down = -YARD_TILES; down <= YARD_TILES; down++) {
    for (let right = -YARD_TILES; right <= YARD_TILES; right++) {
      if (tileIn(terrain, column + right, row + down) === BUILT) return true;
    }
  }
  return false;
}
