// Orbit: dawn on the planet's rim, seen through what is left of its defences.
import { glow } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { oval, polar, polygon, TAU } from '../../../../draw/canvas/shapes.ts';
import { type Colour, css, mix } from '../../../../draw/colour.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import { createRandom, type Random, randomBetween } from '../../../../engine/random.ts';
import { every, paintAir, paintStars, scatter } from './brushes.ts';
import { speckSprite, swarm } from './life.ts';
import type { Place } from './place.ts';
import { paintDebris, paintRing, paintWrecks } from './wreckage.ts';

const PLANET = { x: 640, y: 2500, radius: 1900 };
const DAWN: Point = { x: 330, y: 626 };
/** The planet's face is painted in belts of this depth. */
const BELT = 330;
/** In radians from its top: where they start. */
const FIRST_BEARING = -0.7;
const AIR = 0x4aa8e8;
const NIGHT = 0x060a1a;
const NEBULA_HUES = [0x4a34a8, 0x1f5a9a, 0x5c2a88];

function paintSky(painter: Painter, view: Box): void {
  paintAir(painter, view, 800, [0x050612, 0x080a1e, 0x0d1230]);
  const random = createRandom(5);
  scatter(random, 130, 1900).forEach((x, index) => {
    const place = { x: x - 100, y: 470 - x * 0.22 + randomBetween(random, -90, 90) };
    glow(
      painter,
      place,
      randomBetween(random, 170, 320),
      NEBULA_HUES[index % NEBULA_HUES.length] ?? AIR,
      0.13,
    );
  });
  paintStars(painter, view, view.y + view.height);
  painter.at({ x: 1330, y: 190 }, () => {
    const moon = oval(0, 0, 58);
    painter.fill(moon, 0x141834);
    painter.rim(moon, 22, -6, 0x272e56);
    painter.rim(moon, 11, -3, 0x4a5684);
  });
  paintPlanet(painter, random);
  glow(painter, DAWN, 340, AIR, 0.3);
  glow(painter, DAWN, 90, 0xd8ecff, 0.3);
}

function paintPlanet(painter: Painter, random: Random): void {
  const { x, y, radius } = PLANET;
  const globe = oval(x, y, radius);
  for (const height of every(5, 70)) painter.stroke(globe, css(AIR, 0.035), 2 * height + 4);
  painter.fill(globe, painter.radial(DAWN.x, DAWN.y - 60, 1400, [0x1f5488, 0x143662, 0x0c1d40, NIGHT]));
  painter.inside(globe, () => {
    for (const from of every(BELT, 4 * BELT)) {
      for (const bearing of scatter(random, 0.075, 1.5)) {
        const land = mix(0x1f5a55, NIGHT, bearing / 1.5 + from / radius);
        paintPatch(painter, random, { bearing, from, size: 70, shade: land });
      }
    }
    for (const from of every(BELT, 4 * BELT)) {
      for (const bearing of scatter(random, 0.014, 1.5)) {
        const cloud = css(0xb4d4f0, 0.15 / (1 + 4 * bearing ** 3 + from / BELT));
        paintPatch(painter, random, { bearing, from, size: 16, shade: cloud });
      }
    }
    for (const depth of every(6, 48)) painter.stroke(globe, css(AIR, 0.05), 2 * depth + 3);
  });
  painter.stroke(
    globe,
    painter.radial(DAWN.x, DAWN.y, 1500, [css(0xbfe4ff, 0.7), css(AIR, 0.3), css(AIR, 0.1)]),
    2.5,
  );
}

/** Land or cloud. */
interface Patch {
  /** In radians, from the day side towards the night. */
  readonly bearing: number;
  /** How far in from the rim its belt begins. */
  readonly from: number;
  readonly size: number;
  readonly shade: Colour | string;
}

function paintPatch(painter: Painter, random: Random, { bearing, from, size, shade }: Patch): void {
  const depth = from + randomBetween(random, 14, BELT);
  // Near the rim, the ground is seen edge on.
  const flatness = Math.min(1, 0.2 + depth / 500);
  const turn = bearing + FIRST_BEARING;
  const { x, y } = polar(PLANET.x, PLANET.y, turn - TAU / 4, PLANET.radius - depth);
  const breadth = size + randomBetween(random, 40, 110);
  const coast = every(TAU / 22, TAU).map((angle) => {
    const reach = randomBetween(random, 0.7, 1.1);
    return { x: Math.cos(angle) * breadth * reach, y: Math.sin(angle) * size * flatness * reach };
  });
  painter.at({ x, y, turn }, () => painter.fill(polygon(coast), shade));
}

const twinkle = swarm({
  sprite: speckSprite(0xc4ceff),
  count: 40,
  source: { x: 0, y: 0, width: 1700, height: 560 },
  travel: { x: 0, y: 0 },
  lifeSeconds: 5,
});

export const ORBIT: Place = {
  paintSky,
  layers: [
    { length: 1700, speed: 8, life: twinkle },
    { length: 2100, speed: 24, strip: { top: 380, bottom: 560, coats: [paintRing] } },
    { length: 2600, speed: 70, strip: { top: 540, bottom: 900, coats: [paintWrecks] } },
    { length: 2200, speed: 170, strip: { top: 770, bottom: 960, coats: [paintDebris] } },
  ],
};
