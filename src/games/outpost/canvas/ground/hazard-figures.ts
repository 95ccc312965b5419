// Each planet's hazard, 16 pixels square, for the help page.

import { cellsIn } from '../../../../draw/canvas/areas.ts';
import { PixelBrush } from '../../../../draw/canvas/pixel-brush.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { sheetOf } from '../../../../draw/canvas/stamper.ts';
import type { PlanetId } from '../../rules/planets.ts';
import { TILE } from '../../rules/terrain/terrain.ts';
import { HAZARD_FLOORS } from './hazard-floors.ts';
import { LANDSCAPES } from './landscapes.ts';
import { STIRRINGS } from './stirrings.ts';

const RADIUS = TILE / 2;
/** The moment at which each shows most life. */
const BEATS: Readonly<Record<PlanetId, number>> = { mire: 0.35, glacier: 0.07, caldera: 0.15, hollow: 0.42 };

/** A puddle of the hazard as the ground shows it, with its origin in the middle. */
export function hazardSprite(planet: PlanetId): Sprite {
  const look = LANDSCAPES[planet];
  const bounds = around(RADIUS);
  return {
    key: `hazard ${planet}`,
    bounds,
    paint(painter) {
      const brush = new PixelBrush(painter.context);
      for (const { x, y } of cellsIn(bounds, 1)) {
        const reach = Math.hypot(x + 0.5, (y + 0.5) * 1.3);
        const colour = reach > RADIUS - 1 ? look.hazard[2] : HAZARD_FLOORS[planet](x + TILE, y + TILE, look);
        if (reach < RADIUS) brush.dot(x, y, colour);
      }
      STIRRINGS[planet]({ brush, sheet: sheetOf(painter) }, { x: 0, y: 0 }, BEATS[planet]);
    },
  };
}
