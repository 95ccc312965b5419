// The scenery behind the court. It stays dim, so that all that is bright is in play.
import { glow, starfield } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box } from '../../../../draw/canvas/shapes.ts';
import { type Colour, mix } from '../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN } from '../../../../draw/palette.ts';
import type { Size } from '../../../../engine/geometry.ts';
import type { Scenery } from '../../look.ts';
import { zoomOf } from '../field.ts';
import { paintFurnaces, paintSmog } from './skies/foundry.ts';
import { GROUND_DEPTH } from './skies/ground.ts';
import { paintDusk, paintFields } from './skies/meadows.ts';
import { paintMoonscape, paintRingedPlanet } from './skies/orbit.ts';
import { paintAurora, paintPeaks, paintPlanets, paintSunrise } from './skies/peaks.ts';

interface Sky {
  readonly hue: Colour;
  /** Paints what hangs above the horizon. */
  paintHeavens(painter: Painter, sky: Size, hue: Colour): void;
  /** Paints what stands on the horizon, and the ground before it. */
  paintLand(painter: Painter, sky: Size, hue: Colour): void;
}

export const SKIES: Readonly<Record<Scenery, Sky>> = {
  'level-1': { hue: CORAL, paintHeavens: paintSunrise, paintLand: paintPeaks },
  'level-2': { hue: CYAN, paintHeavens: paintAurora, paintLand: paintPeaks },
  boss: { hue: 0x9a6bff, paintHeavens: paintPlanets, paintLand: paintPeaks },
  'world-1': { hue: AMBER, paintHeavens: paintDusk, paintLand: paintFields },
  'world-2': { hue: 0xff7a3d, paintHeavens: paintSmog, paintLand: paintFurnaces },
  'world-3': { hue: 0x6fa8ff, paintHeavens: paintRingedPlanet, paintLand: paintMoonscape },
};

export function paintSky(painter: Painter, field: Size, scenery: Scenery): void {
  const { hue, paintHeavens, paintLand } = SKIES[scenery];
  const scale = zoomOf(field);
  const sky = { width: field.width / scale, height: field.height / scale - GROUND_DEPTH };
  painter.at({ scale }, () => {
    const dusk = painter.linear(0, 0, 0, sky.height, [0x0e1129, 0x131534, mix(0x151230, hue, 0.15)]);
    painter.fill(box(0, 0, sky.width, sky.height + 1), dusk);
    starfield(painter, sky, hue);
    glow(painter, { x: sky.width / 2, y: sky.height + 20 }, 520, hue, 0.15);
    paintHeavens(painter, sky, hue);
    paintLand(painter, sky, hue);
  });
}
