// The pattern of each planet's hazard, which tells it from safe ground without the help of colour.
import { type Colour, mix } from '../../../../draw/colour.ts';
import type { PlanetId } from '../../rules/planets.ts';
import type { Landscape } from './landscapes.ts';
import { noise, rough } from './noise.ts';

type Floor = (x: number, y: number, look: Landscape) => Colour;

/** Rings of scum. */
const bog: Floor = (x, y, { hazard: [main, mottle, lit] }) => {
  const ring = (noise(x / 16, y / 9) * 4) % 1;
  if (ring < 0.16) return mix(main, lit, 0.5);
  return ring < 0.6 ? main : mottle;
};

/** Slanting streaks of light, and hairline cracks. */
const ice: Floor = (x, y, { hazard: [main, mottle, lit] }) => {
  const streak = (x + y) % 22;
  if ((streak === 0 || streak === 3) && noise(x / 7, y / 7) > 0.5) return mix(mottle, lit, 0.7);
  if (Math.abs(noise(x / 19 + 7, y / 15) - 0.5) < 0.015) return mix(main, lit, 0.4);
  return streak < 9 ? mottle : main;
};

/** Burnt black, with dull embers in its cracks. */
const scorch: Floor = (x, y, { hazard: [main, mottle, lit] }) => {
  const crack = rough(x * 2, y * 2);
  if (Math.abs(crack) < 0.025) return mix(main, lit, 0.6);
  return crack > 0 ? main : mottle;
};

/** Zigzags, as of a broken screen. */
const rift: Floor = (x, y, { hazard: [main, mottle, lit] }) => {
  const band = (y + Math.abs((x & 7) - 4)) & 7;
  if (band === 0) return mix(mottle, lit, noise(x / 9, y / 6) > 0.5 ? 0.75 : 0.3);
  return band < 3 ? mottle : main;
};

export const HAZARD_FLOORS: Readonly<Record<PlanetId, Floor>> = {
  mire: bog,
  glacier: ice,
  caldera: scorch,
  hollow: rift,
};
