import { DOTS_PER_CELL } from '../../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../../draw/cells/surface.ts';
import { type Colour, mix } from '../../../../draw/colour.ts';
import { AMBER, CORAL, GREEN, INK, MUTED, WHITE } from '../../../../draw/palette.ts';
import { POWER_UP_COLOURS } from '../../look.ts';
import type { Entity } from '../../rules/entity.ts';
import type { World } from '../../rules/state.ts';
import { POOL, ROCK, sizeOfTerrain, tileAt } from '../../rules/terrain/terrain.ts';
import { allyTicks } from '../aliens.ts';
import { LANDSCAPES } from '../ground/landscapes.ts';

/** How strongly rock and pools show: faintly, or the pins would be lost among them. */
const RELIEF = 0.5;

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
  if (powerUp) return { char: '+', ink: POWER_UP_COLOURS[powerUp.kind], rank: 0 };
  if (interactable?.action === 'laboratory') return { char: 'L', ink: INK, paper: GREEN, rank: 4 };
  if (interactable?.action !== 'ship') return undefined;
  return world.phase === 'cleared'
    ? { char: 'S', ink: INK, paper: AMBER, rank: 4 }
    : { char: 'S', ink: MUTED, rank: 2 };
}

/** The whole map, stretched to the surface. */
export function drawMinimap(surface: CellSurface, world: World): void {
  const { soil, rock, pool } = LANDSCAPES[world.planet];
  const map = sizeOfTerrain(world.terrain);
  const [across, down] = [map.width / surface.width, map.height / surface.height];
  for (let y = 0; y < surface.height * DOTS_PER_CELL; y++) {
    for (let x = 0; x < surface.width; x++) {
      const tile = tileAt(world.terrain, { x: (x + 0.5) * across, y: ((y + 0.5) * down) / DOTS_PER_CELL });
      surface.dot(
        x,
        y,
        tile === ROCK ? mix(soil, rock.paper, RELIEF) : tile === POOL ? mix(soil, pool.paper, RELIEF) : soil,
      );
    }
  }
  const pins = world.entities.flatMap((entity) => {
    const pin = pinOf(world, entity);
    return pin ? [{ ...pin, ...entity.position }] : [];
  });
  for (const { x, y, char, ink, paper } of pins.sort((a, b) => a.rank - b.rank)) {
    surface.put(Math.floor(x / across), Math.floor(y / down), char, ink, paper ?? soil);
  }
}
