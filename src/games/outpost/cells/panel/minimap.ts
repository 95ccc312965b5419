import { DOTS_PER_CELL } from '../../../../draw/cells/dots.ts';
import { CellBuffer, type CellSurface } from '../../../../draw/cells/surface.ts';
import { type Colour, mix } from '../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, INK, MUTED, WHITE } from '../../../../draw/palette.ts';
import type { Box, Size } from '../../../../engine/geometry.ts';
import type { Entity } from '../../rules/entity.ts';
import type { World } from '../../rules/state.ts';
import { POOL, ROCK, sizeOfTerrain, type Terrain, tileAt } from '../../rules/terrain/terrain.ts';
import { allyTicks } from '../aliens.ts';
import { LANDSCAPES } from '../ground/landscapes.ts';

/** How strongly rock and pools show: faintly, or the pins would be lost among them. */
const RELIEF = 0.6;
/** Shares of a dot's side. */
const SAMPLES = [1 / 6, 1 / 2, 5 / 6];

const charts = new WeakMap<Terrain, CellBuffer>();

interface Pin {
  readonly char: string;
  readonly ink: Colour;
  readonly paper?: Colour;
  /** Where two share a cell, the higher shows. */
  readonly rank: number;
}

function pinOf(world: World, entity: Entity): Pin | undefined {
  const { player, boss, enemy, powerUp, interactable } = entity;
  if (player) return { char: '@', ink: WHITE, rank: 5 };
  if (boss) return { char: 'B', ink: INK, paper: CORAL, rank: 3 };
  if (enemy) return { char: '×', ink: allyTicks(entity) > 0 ? GREEN : CORAL, rank: 1 };
  if (powerUp) return { char: '+', ink: CYAN, rank: 0 };
  if (interactable?.action === 'laboratory') return { char: 'L', ink: INK, paper: GREEN, rank: 4 };
  if (interactable?.action !== 'ship') return undefined;
  return world.phase === 'cleared'
    ? { char: 'S', ink: INK, paper: AMBER, rank: 4 }
    : { char: 'S', ink: MUTED, rank: 2 };
}

/** The colour of most of an area of the map, in pixels. One tile would be a matter of luck. */
function colourOver({ terrain, planet }: World, area: Box): Colour {
  const { soil, rock, pool } = LANDSCAPES[planet];
  const tiles = SAMPLES.flatMap((down) =>
    SAMPLES.map((across) =>
      tileAt(terrain, { x: area.x + across * area.width, y: area.y + down * area.height }),
    ),
  );
  const isMostly = (kind: number): boolean => 2 * tiles.filter((tile) => tile === kind).length > tiles.length;
  if (isMostly(POOL)) return mix(soil, pool.paper, RELIEF);
  return isMostly(ROCK) ? mix(soil, rock.paper, RELIEF) : soil;
}

function chartOf(world: World, { width, height }: Size): CellBuffer {
  const known = charts.get(world.terrain);
  if (known?.width === width && known.height === height) return known;
  const chart = new CellBuffer(width, height);
  const map = sizeOfTerrain(world.terrain);
  const dot = { width: map.width / width, height: map.height / height / DOTS_PER_CELL };
  for (let y = 0; y < height * DOTS_PER_CELL; y++) {
    for (let x = 0; x < width; x++) {
      chart.surface().dot(x, y, colourOver(world, { ...dot, x: x * dot.width, y: y * dot.height }));
    }
  }
  charts.set(world.terrain, chart);
  return chart;
}

/** Without colour its tones are all dark, so a cell is shaded if either half cannot be walked on. */
function shadeObstacles(
  surface: CellSurface,
  { chars, inks, papers, width }: CellBuffer,
  soil: Colour,
): void {
  for (const [index, paper] of papers.entries()) {
    const isOpen = paper === soil && (chars[index] === ' ' || inks[index] === soil);
    surface.put(index % width, Math.floor(index / width), isOpen ? ' ' : '░', MUTED, INK);
  }
}

/** The whole map, stretched to the surface. */
export function drawMinimap(surface: CellSurface, world: World): void {
  const map = sizeOfTerrain(world.terrain);
  const [across, down] = [map.width / surface.width, map.height / surface.height];
  const chart = chartOf(world, surface);
  if (surface.capabilities.colours === 'none') shadeObstacles(surface, chart, LANDSCAPES[world.planet].soil);
  else surface.paste(chart);
  const pins = world.entities.flatMap((entity) => {
    const pin = pinOf(world, entity);
    return pin ? [{ ...pin, ...entity.position }] : [];
  });
  for (const { x, y, char, ink, paper } of pins.sort((a, b) => a.rank - b.rank)) {
    surface.put(Math.floor(x / across), Math.floor(y / down), char, ink, paper);
  }
}
