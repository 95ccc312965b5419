// The Foundry: furnaces and girders.
import { glow } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { box, oval, polar, polygon, svg, TAU } from '../../../../../draw/canvas/shapes.ts';
import { type Colour, css, mix } from '../../../../../draw/colour.ts';
import { INK } from '../../../../../draw/palette.ts';
import type { Point, Size } from '../../../../../engine/geometry.ts';
import { createRandom, randomBetween } from '../../../../../engine/random.ts';
import { GROUND_DEPTH, paintFloor } from './ground.ts';

const SMOG = [0x121020, 0x171222, 0x231524, 0x4a2124];
const GIRDER = 0x1f1a2c;
const FAR_WORKS = 0x2d1a26;
const NEAR_WORKS = 0x171220;
const TRUSS = { top: 92, depth: 46 };
const EMBERS = 46;
const COG_TEETH = 14;
/** Across as shares of the sky's width. */
const FURNACES = [
  { x: 0.075, scale: 1.15 },
  { x: 0.2, scale: 0.7 },
  { x: 0.925, scale: 1.05 },
];

export function paintSmog(painter: Painter, sky: Size, hue: Colour): void {
  const { width, height } = sky;
  painter.fill(box(0, 0, width, height + 1), painter.linear(0, 0, 0, height, SMOG));
  glow(painter, { x: width / 2, y: height + 40 }, 460, hue, 0.13);
  paintCog(painter, { x: width * 0.04, y: height * 0.45 }, 120);
  paintCog(painter, { x: width * 0.04 + 164, y: height * 0.45 + 62 }, 66);
  paintCog(painter, { x: width * 0.99, y: height * 0.36 }, 96);
  paintTruss(painter, width);
  painter.at({ x: width * 0.79, y: TRUSS.top + TRUSS.depth }, () => paintLadle(painter, height * 0.4, hue));
  const random = createRandom(hue);
  for (let ember = 0; ember < EMBERS; ember++) {
    const y = height * (1 - 0.6 * randomBetween(random, 0, 1) ** 2);
    painter.fill(
      oval(randomBetween(random, 0, width), y, 1, 1.6),
      css(hue, randomBetween(random, 0.15, 0.5)),
    );
  }
}

function paintCog(painter: Painter, { x, y }: Point, radius: number): void {
  const corners = Array.from({ length: COG_TEETH * 4 }, (_, corner) =>
    polar(x, y, (corner * TAU) / (COG_TEETH * 4), corner % 4 < 2 ? radius : radius * 0.86),
  );
  const cog = polygon(corners);
  for (let hole = 0; hole < 5; hole++) {
    const centre = polar(x, y, (hole * TAU) / 5, radius * 0.48);
    cog.addPath(oval(centre.x, centre.y, radius * 0.2));
  }
  cog.addPath(oval(x, y, radius * 0.1));
  painter.fill(cog, css(0x3a2a3c, 0.3));
}

function paintTruss(painter: Painter, width: number): void {
  const { top, depth } = TRUSS;
  for (let x = 0; x < width; x += 2 * depth) {
    painter.stroke(svg(`M${x} ${top}l${depth} ${depth}l${depth} ${-depth}`), GIRDER, 5);
  }
  for (const y of [top, top + depth]) painter.fill(box(0, y - 4, width, 8), GIRDER);
}

function paintLadle(painter: Painter, drop: number, hue: Colour): void {
  for (let y = 6; y < drop; y += 13) painter.stroke(oval(0, y, y % 2 ? 3.5 : 0.8, 7), GIRDER, 2.5);
  painter.at({ y: drop }, () => {
    glow(painter, { x: 0, y: 34 }, 80, hue, 0.16);
    painter.stroke(svg('M-34 52V22L0 0L34 22V52'), NEAR_WORKS, 4);
    painter.fill(svg('M-32 34H32L26 80Q0 92-26 80Z'), NEAR_WORKS);
    painter.fill(oval(0, 34, 29, 4), mix(NEAR_WORKS, hue, 0.5));
  });
}

export function paintFurnaces(painter: Painter, sky: Size, hue: Colour): void {
  const { width, height } = sky;
  paintSkyline(painter, sky, hue);
  for (const { x, scale } of FURNACES) {
    painter.at({ x: x * width, y: height, scale }, () => paintFurnace(painter, hue));
  }
  paintFloor(painter, sky, 0x221522);
  painter.fill(
    box(0, height, width, 18),
    painter.linear(0, height, 0, height + 18, [css(hue, 0.3), css(hue, 0)]),
  );
  painter.at({ x: width / 2, y: height }, () => {
    for (let x = -width / 2; x < width / 2; x += 72) {
      painter.stroke(svg(`M${x} 8L${x * 2} ${GROUND_DEPTH}`), css(INK, 0.6), 2);
    }
    for (const y of [8, 30, 64]) painter.fill(box(-width / 2, y, width, 2), css(INK, 0.6));
  });
}

/** Sheds and chimneys, lowest in the middle. */
function paintSkyline(painter: Painter, { width, height }: Size, hue: Colour): void {
  const random = createRandom(hue, 1);
  for (let x = -10; x < width; x += 64) {
    const outwards = Math.abs((2 * x) / width - 1);
    const rise = 20 + randomBetween(random, 10, 70) * outwards;
    const stack = rise + randomBetween(random, 20, 50) + 90 * outwards;
    painter.at({ x, y: height }, () => {
      painter.fill(svg(`M0 0V${-rise}l22-13v13l22-13v13l21-13V0Z`), FAR_WORKS);
      for (const left of [9, 21, 43]) painter.fill(box(left, 8 - rise, 6, 4), css(hue, 0.25));
      if (randomBetween(random, 0, 1) < 0.4) return;
      painter.fill(svg(`M28 0L31 ${-stack}h-2v-5h15v5h-2L45 0Z`), FAR_WORKS);
      for (let puff = 1; puff < 6; puff++) {
        painter.fill(
          oval(34 + puff * puff * 2, -stack - puff * 13, 5 + puff * 4),
          css(0x5a3a44, 0.12 - puff * 0.017),
        );
      }
    });
  }
}

function paintFurnace(painter: Painter, hue: Colour): void {
  const body = svg('M-52 0V-58L-34-96V-128L-17-150V-205H-21V-213H21V-205H17V-150L34-128V-96L52-58V0Z');
  const mouth = svg('M-22 0V-24a22 22 0 0 1 44 0V0Z');
  painter.stroke(svg('M20-170H56q14 0 14 14V0M-30-112H-58q-12 0-12 12V0'), NEAR_WORKS, 9);
  painter.fill(body, NEAR_WORKS);
  painter.rim(body, 2, 0, css(hue, 0.16));
  painter.stroke(svg('M-51-58H51M-33-96H33M-33-128H33'), css(hue, 0.1), 2);
  painter.fill(mouth, painter.linear(0, -46, 0, 0, [css(0xc0301e, 0.4), css(hue, 0.6)]));
  painter.stroke(svg('M-11-42V0M0-46V0M11-42V0'), NEAR_WORKS, 3);
  glow(painter, { x: 0, y: -8 }, 80, hue, 0.2);
}
