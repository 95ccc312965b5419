// The pattern of each planet's hazard, which tells it from safe ground without the help of colour.
import { type Colour, mix } from '../../../../draw/colour.ts';
import type { PlanetId } from '../../rules/planets.ts';
import type { Landscape } from './landscapes.ts';
import { noise, rough } from './noise.ts';

type Floor = (x: number, y: number, look: Landscape) => Colour;

/** Dark sludge, with rafts of scum. */
const bog: Floor = (x, y, { hazard: [main, mottle, lit] }) => {
  const scum = noise(x / 13 + y / 31, y / 7 + x / 37);
  if (scum > 0.7) return mix(main, lit, (x + y) & 1 && scum < 0.75 ? 0.15 : 0.4);
  return scum > 0.42 ? main : mottle;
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
