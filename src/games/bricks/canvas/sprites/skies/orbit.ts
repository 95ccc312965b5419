// Deep Orbit: a ringed planet, seen from its moon.
import { glow, sparkle, starfield } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { box, oval, svg } from '../../../../../draw/canvas/shapes.ts';
import { type Colour, css, mix } from '../../../../../draw/colour.ts';
import { noise } from '../../../../../draw/noise.ts';
import { INK } from '../../../../../draw/palette.ts';
import type { Size } from '../../../../../engine/geometry.ts';
import { createRandom, randomBetween } from '../../../../../engine/random.ts';
import { GROUND_DEPTH, landUnder } from './ground.ts';

const SPACE = [0x080a1c, 0x0a0f26, 0x0e1838];
const PLANET_RADIUS = 132;
const BANDS = [0x27447c, 0x1f366a, 0x2c5080, 0x24306a, 0x2a4a7c, 0x1e2c60, 0x284478, 0x1c2a5c];
/** Each is so many of the planet's radii out. */
const RINGS = [
  { reach: 1.42, width: 0.1, opacity: 0.12 },
  { reach: 1.64, width: 0.26, opacity: 0.2 },
  { reach: 1.92, width: 0.16, opacity: 0.14 },
  { reach: 2.1, width: 0.04, opacity: 0.16 },
];
const RING_TILT = 0.22;
const DUST = 0x1a2140;
const NEBULA_CLOUDS = 26;
const CRATERS = 16;

export function paintRingedPlanet(painter: Painter, sky: Size, hue: Colour): void {
  const { width, height } = sky;
  painter.fill(box(0, 0, width, height + GROUND_DEPTH), painter.linear(0, 0, 0, height, SPACE));
  paintNebula(painter, sky, hue);
  painter.at({ x: width * 0.77, y: height * 0.76, turn: -0.33 }, () => {
    glow(painter, { x: -20, y: -20 }, PLANET_RADIUS * 1.9, hue, 0.14);
    painter.inside(box(-width, -height, 2 * width, height), () => paintRings(painter, hue));
    paintGlobe(painter, hue);
    painter.inside(box(-width, 0, 2 * width, height), () => paintRings(painter, hue));
  });
  painter.at({ x: width * 0.24, y: height * 0.72 }, () =>
    painter.fill(oval(0, 0, 22), painter.radial(-10, -10, 36, [0x34406e, 0x0c1028])),
  );
}

function paintNebula(painter: Painter, sky: Size, hue: Colour): void {
  const random = createRandom(hue);
  for (let cloud = 0; cloud < NEBULA_CLOUDS; cloud++) {
    const along = cloud / NEBULA_CLOUDS;
    const y = sky.height * (0.85 - 0.85 * along) + randomBetween(random, -60, 60);
    const place = { x: sky.width * along * 0.9, y };
    glow(painter, place, randomBetween(random, 90, 190), mix(0x9a4bff, 0x2bb8d6, along), 0.05);
    if (cloud % 5 === 0) painter.faded(0.4, () => sparkle(painter, { x: place.x + 60, y }, 4, hue));
  }
  for (const seed of [1, 2]) starfield(painter, sky, seed);
}

function paintRings(painter: Painter, hue: Colour): void {
  const disc = (reach: number): Path2D =>
    oval(0, 0, reach * PLANET_RADIUS, reach * PLANET_RADIUS * RING_TILT);
  for (const { reach, width, opacity } of RINGS) {
    const ring = disc(reach + width / 2);
    ring.addPath(disc(reach - width / 2));
    painter.fill(ring, css(mix(hue, 0xd8c8ff, 0.5), opacity));
  }
}

function paintGlobe(painter: Painter, hue: Colour): void {
  const globe = oval(0, 0, PLANET_RADIUS);
  painter.inside(globe, () => {
    for (const [index, colour] of BANDS.entries()) {
      const y = PLANET_RADIUS * ((2 * index) / BANDS.length - 1.2) + (index % 3) * 7;
      painter.fill(svg(`M-140 ${y}q140 44 280 0V140H-140Z`), colour);
    }
    painter.fill(oval(-46, -42, 20, 8, 0.1), 0x3a5690);
    const night = [css(INK, 0), css(INK, 0.2), css(0x070918, 0.8), css(0x070918, 0.95)];
    painter.fill(globe, painter.radial(-50, -85, PLANET_RADIUS * 1.9, night));
  });
  painter.rim(globe, 1.5, 2.5, css(hue, 0.4));
}

export function paintMoonscape(painter: Painter, sky: Size, hue: Colour): void {
  const { width, height } = sky;
  const limb = (x: number): number => height + 34 * ((2 * x) / width - 1) ** 2 - 12 * noise(x / 34, 3);
  const moon = landUnder(sky, limb);
  painter.at({ x: width * 0.11, y: limb(width * 0.11) + 4 }, () => paintOutstation(painter, hue));
  painter.fill(moon, painter.linear(0, height, 0, height + GROUND_DEPTH, [DUST, INK]));
  painter.rim(moon, 0, 2, css(hue, 0.3));
  const random = createRandom(hue, 1);
  for (let index = 0; index < CRATERS; index++) {
    const x = ((index + randomBetween(random, 0, 0.6)) * width) / CRATERS;
    const depth = randomBetween(random, 14, 80);
    const crater = oval(x, limb(x) + depth, 8 + depth * 0.32, 1.5 + depth * 0.08);
    painter.fill(crater, css(0x080a1c, 0.5));
    painter.rim(crater, -1, -1.5, css(hue, 0.13));
  }
}

function paintOutstation(painter: Painter, hue: Colour): void {
  painter.fill(svg('M14 4a30 30 0 0 1 60 0ZM-14 4L-3-40H3L10 4Z'), DUST);
  painter.at({ y: -42, turn: 0.6 }, () => {
    painter.fill(svg('M-30-14Q0 20 30-14Z'), mix(DUST, hue, 0.1));
    painter.stroke(svg('M-20-14L0-34L20-14'), DUST, 2);
  });
  for (const x of [31, 41, 51]) painter.fill(box(x, -14, 6, 4, 1), css(hue, 0.45));
}
