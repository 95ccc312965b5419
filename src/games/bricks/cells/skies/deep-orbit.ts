// Deep Orbit: a ringed planet, seen from one of its moons.
import { DARK } from '../../../../draw/cells/dark-hues.ts';
import { type Colour, shade } from '../../../../draw/colour.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { drawDisc, drawRidge, placeIn, type Sky, unitOf } from './landscape.ts';

const RADIUS_UNITS = 9;
/** From pole to pole. */
const BELTS = ['sea', 'haze', 'deep', 'haze', 'sea', 'deep'] as const;
const NIGHT_SHADE = 0.45;
/** These are shares of the planet's radius. */
const RING = { inner: 1.45, outer: 2.3, flatness: 0.2, tilt: 0.2 };

type PlanetPaints = Readonly<Record<(typeof BELTS)[number] | 'ring', Colour>>;

export const DEEP_ORBIT: Sky<'sea' | 'haze' | 'deep' | 'ring' | 'moon' | 'ridge'> = {
  paints: {
    glow: 0x101c38,
    floor: 0x0e1226,
    edge: 0x1a2040,
    sea: 0x1c3654,
    haze: 0x24465e,
    deep: 0x192d4d,
    ring: 0x363458,
    moon: 0x2a2c4c,
    ridge: 0x151a34,
  },
  in256: {
    glow: 0x1c1c1c,
    floor: 0x121212,
    edge: 0x262626,
    sea: DARK.navy,
    haze: DARK.teal,
    deep: DARK.navy,
    ring: DARK.purple,
    moon: 0x3a3a3a,
    ridge: 0x303030,
  },
  landscape(sky, paints) {
    const centre = placeIn(sky, 0.3, 12);
    const radius = RADIUS_UNITS * unitOf(sky);
    const reach = Math.ceil(radius * RING.outer);
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const colour = planetAt({ x: x / radius, y: y / radius }, paints);
        if (colour !== undefined) sky.dot(centre.x + x, centre.y + y, colour);
      }
    }
    drawDisc(sky, placeIn(sky, 0.84, 17), 2.4, paints.moon);
    drawRidge(sky, paints.ridge, 6, 5);
  },
};

/** The ring passes behind the planet's upper half, and before its lower. */
function planetAt({ x, y }: Point, paints: PlanetPaints): Colour | undefined {
  const latitude = y + x * RING.tilt;
  const orbit = Math.hypot(x, latitude / RING.flatness);
  const isGlobe = Math.hypot(x, y) < 1;
  if (orbit > RING.inner && orbit < RING.outer && (latitude > 0 || !isGlobe)) return paints.ring;
  const belt = BELTS[Math.floor(((latitude + 1) / 2) * BELTS.length)];
  if (!isGlobe || belt === undefined) return undefined;
  const isNight = Math.hypot(x - 0.45, y + 0.3) > 1.1;
  return isNight ? shade(paints[belt], NIGHT_SHADE) : paints[belt];
}
