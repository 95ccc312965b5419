// Spores, snow, embers and stardust. They are few, small and faint, so that none is taken for a shot.
import type { Stamper } from '../../../../draw/canvas/stamper.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { chance, pickBy } from '../../../../draw/noise.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import type { PlanetId } from '../../rules/planets.ts';

interface Weather {
  readonly colours: readonly [Colour, ...Colour[]];
  /** In pixels a second, for the nearest motes. */
  readonly wind: Point;
  readonly sway: number;
  /** The area that holds one mote, in square pixels. */
  readonly room: number;
  /** The share of motes that are two pixels wide. */
  readonly large: number;
}

const WEATHERS: Readonly<Record<PlanetId, Weather>> = {
  mire: { colours: [0x9be8d2, 0xe6b8dc], wind: { x: 5, y: -4 }, sway: 7, room: 2600, large: 0 },
  glacier: { colours: [0xffffff, 0xd5e8ff], wind: { x: -20, y: 26 }, sway: 4, room: 900, large: 0.2 },
  caldera: {
    colours: [0xffb347, 0xff6a2a, 0x9a8c92],
    wind: { x: 9, y: -17 },
    sway: 5,
    room: 1700,
    large: 0.05,
  },
  hollow: { colours: [0xc9f7ff, 0xd3b0ff], wind: { x: -3, y: -7 }, sway: 2, room: 2000, large: 0 },
};

/** Motes hang above the ground, so they pass by this much faster than it does. */
const PARALLAX = 0.2;

export function drawMotes(stamper: Stamper, planet: PlanetId, area: Box, seconds: number): void {
  const { colours, wind, sway, room, large } = WEATHERS[planet];
  const wrapped = (place: number, edge: number, span: number): number =>
    edge + ((((place - edge * (1 + PARALLAX)) % span) + span) % span);
  for (let mote = 0; mote < (area.width * area.height) / room; mote++) {
    const nearness = chance(mote, 0);
    const travel = seconds * (0.5 + nearness / 2);
    const wave = Math.sin(travel * 1.5 + mote);
    const side = nearness > 1 - large ? 2 : 1;
    const x = wrapped(chance(mote, 1) * area.width + wind.x * travel + sway * wave, area.x, area.width);
    const y = wrapped(chance(mote, 2) * area.height + wind.y * travel, area.y, area.height);
    stamper.fill({ x, y, width: side, height: side }, pickBy(colours, chance(mote, 3)), 0.5 + wave / 4);
  }
}
