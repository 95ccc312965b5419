// Deep Orbit: a ringed planet, seen from one of its moons.
import type { CellSurface } from '../../../../draw/cells/surface.ts';
import { type Colour, shade } from '../../../../draw/colour.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { drawDisc, drawRidge, placeIn, type Sky, unitOf } from './landscape.ts';

export const DEEP_ORBIT: Sky = { glow: 0x101c38, floor: 0x0e1226, edge: 0x1a2040, landscape: drawDeepOrbit };

const RADIUS_UNITS = 9;
/** From pole to pole. */
const BELTS = [0x1c3654, 0x22425c, 0x1a3050, 0x264a60, 0x1c3654, 0x182a4a];
const NIGHT_SHADE = 0.45;
/** These are shares of the planet's radius. */
const RING = { inner: 1.45, outer: 2.3, flatness: 0.2, tilt: 0.2 };
const RING_COLOUR = 0x363458;

function drawDeepOrbit(sky: CellSurface): void {
  const centre = placeIn(sky, 0.3, 12);
  const radius = RADIUS_UNITS * unitOf(sky);
  const reach = Math.ceil(radius * RING.outer);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const colour = planetAt({ x: x / radius, y: y / radius });
      if (colour !== undefined) sky.dot(centre.x + x, centre.y + y, colour);
    }
  }
  drawDisc(sky, placeIn(sky, 0.84, 17), 2.4, 0x2a2c4c);
  drawRidge(sky, 0x151a34, 6, 5);
}

/** The ring passes behind the planet's upper half, and before its lower. */
function planetAt({ x, y }: Point): Colour | undefined {
  const latitude = y + x * RING.tilt;
  const orbit = Math.hypot(x, latitude / RING.flatness);
  const isGlobe = Math.hypot(x, y) < 1;
  if (orbit > RING.inner && orbit < RING.outer && (latitude > 0 || !isGlobe)) return RING_COLOUR;
  const belt = BELTS[Math.floor(((latitude + 1) / 2) * BELTS.length)];
  if (!isGlobe || belt === undefined) return undefined;
  const isNight = Math.hypot(x - 0.45, y + 0.3) > 1.1;
  return isNight ? shade(belt, NIGHT_SHADE) : belt;
}
