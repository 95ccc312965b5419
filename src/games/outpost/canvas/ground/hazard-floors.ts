// The pattern of each planet's hazard, which tells it from safe ground without the help of colour.
import { type Colour, mix } from '../../../../draw/colour.ts';
import { noise, rough } from '../../../../draw/noise.ts';
import type { PlanetId } from '../../rules/planets.ts';
import type { Landscape } from './landscapes.ts';

type Floor = (x: number, y: number, look: Landscape) => Colour;

/** Sludge, with wet glints on it and rafts of scum. */
const bog: Floor = (x, y, { hazard: [main, mottle, lit], ink }) => {
  const scumAt = (down: number): number => noise(x / 14 + y / 31, (y + down) / 7) - 0.74;
  if (scumAt(0) > 0) return mix(main, lit, scumAt(-1) > 0 ? 0.45 : 0.8);
  if (scumAt(-1) > 0) return mix(mottle, ink, 0.5);
  if (y % 3 === 0 && noise(x / 4, y) > 0.8) return mix(main, lit, 0.55);
  return noise(x / 22, y / 5) > 0.5 ? main : mottle;
};

/** Slanting sheens, with streaks of light in them. */
const ice: Floor = (x, y, { hazard: [main, mottle, lit] }) => {
  const sheen = noise((x + y) / 11, (x - y) / 90);
  if (sheen > 0.5 && noise(x + y, (x - y) / 16) > 0.87) return mix(mottle, lit, 0.55);
  return sheen > 0.55 ? mottle : main;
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
