// Honey Meadows: dusk over fields.
import { glow } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { box, oval, svg, TAU } from '../../../../../draw/canvas/shapes.ts';
import { type Colour, css, mix } from '../../../../../draw/colour.ts';
import { INK } from '../../../../../draw/palette.ts';
import type { Size } from '../../../../../engine/geometry.ts';
import { createRandom, randomBetween } from '../../../../../engine/random.ts';
import { GROUND_DEPTH, landUnder } from './ground.ts';

const ROSE = 0xc4507a;
const FAR_HILLS = 0x3a2848;
const NEAR_HILLS = 0x241f3a;
const FIELD = 0x172530;
const LEAVES = 0x0c151f;
/** Across as a share of the sky's width, and so far above the horizon. */
const CLOUDS = [
  { x: 0.14, rise: 215, length: 190 },
  { x: 0.4, rise: 150, length: 150 },
  { x: 0.7, rise: 112, length: 210 },
  { x: 0.88, rise: 250, length: 160 },
];
/** Across as shares of the sky's width. */
const TREES = [0.04, 0.075, 0.1, 0.27, 0.3, 0.78, 0.81, 0.95];
const HIVES = [0.86, 0.895, 0.925];
const FIREFLIES = 22;

export function paintDusk(painter: Painter, { width, height }: Size, hue: Colour): void {
  const afterglow = [css(ROSE, 0), css(ROSE, 0.05), css(ROSE, 0.17), css(0xff8a4a, 0.3)];
  painter.fill(box(0, 0, width, height), painter.linear(0, height - 420, 0, height, afterglow));
  const sun = { x: width * 0.64, y: height - 44 };
  glow(painter, sun, 250, hue, 0.13);
  const honey = painter.linear(0, sun.y - 70, 0, sun.y + 30, [css(0xff9a4a, 0.3), css(0xff5a5a, 0.16)]);
  painter.fill(oval(sun.x, sun.y, 70), honey);
  for (const { x, rise, length } of CLOUDS) {
    painter.at({ x: x * width, y: height - rise }, () => {
      const lit = painter.linear(0, -14, 0, 18, [css(0x3a2850, 0.55), css(0x8a4a62, 0.4)]);
      painter.fill(box(-length / 2, 0, length, 11, 6), lit);
      painter.fill(box(-length / 4, -10, length / 2.4, 10, 5), lit);
      painter.fill(box(-length / 8, 11, length / 1.3, 7, 4), lit);
    });
  }
}

export function paintFields(painter: Painter, sky: Size, hue: Colour): void {
  const { width, height } = sky;
  const far = (x: number): number => height - 52 + 26 * Math.sin(x / 190 - 1.7) + 7 * Math.sin(x / 61);
  const near = (x: number): number => height - 14 + 15 * Math.sin(x / 140 - 2.4);
  paintHill(painter, landUnder(sky, far), FAR_HILLS, hue);
  painter.at({ x: width * 0.17, y: far(width * 0.17) + 4 }, () => paintWindmill(painter, hue));
  for (const [index, share] of TREES.entries()) {
    const place = { x: share * width, y: near(share * width) + 3, scale: 0.8 + (index % 3) * 0.22 };
    painter.at(place, () => painter.fill(svg('M-2 0v-8C-16-10-10-44 0-58C10-44 16-10 2-8V0Z'), NEAR_HILLS));
  }
  paintHill(painter, landUnder(sky, near), NEAR_HILLS, hue);
  for (const share of HIVES) {
    painter.at({ x: share * width, y: near(share * width) + 6 }, () => paintHive(painter, hue));
  }
  paintFurrows(painter, sky, hue);
  paintVerges(painter, sky, hue);
}

function paintHill(painter: Painter, outline: Path2D, colour: Colour, hue: Colour): void {
  painter.fill(outline, colour);
  painter.rim(outline, 0, 2, mix(colour, hue, 0.16));
}

function paintWindmill(painter: Painter, hue: Colour): void {
  const stone = mix(FAR_HILLS, INK, 0.3);
  painter.fill(svg('M-17 0L-10-56Q0-74 10-56L17 0Z'), stone);
  painter.fill(box(-3, -26, 6, 9, 3), css(hue, 0.5));
  for (let sail = 0; sail < 4; sail++) {
    painter.at({ y: -58, turn: 0.5 + (sail * TAU) / 4 }, () =>
      painter.fill(svg('M-1 0V-52H11V-13H1V0ZM2-49v14h6v-14ZM2-32v16h6v-16Z'), stone),
    );
  }
}

function paintHive(painter: Painter, hue: Colour): void {
  painter.fill(svg('M-12 0C-15-30 15-30 12 0Z'), mix(NEAR_HILLS, hue, 0.2));
  painter.stroke(svg('M-12-6H12M-10-12H10M-7-18H7'), NEAR_HILLS);
  painter.fill(oval(0, -2, 3), INK);
}

function paintFurrows(painter: Painter, sky: Size, hue: Colour): void {
  const { width, height } = sky;
  const field = landUnder(sky, (x) => height + 14 + 7 * Math.sin(x / 210 + 0.6));
  painter.fill(field, painter.linear(0, height, 0, height + GROUND_DEPTH, [FIELD, INK]));
  painter.inside(field, () => {
    for (let x = -width / 2; x < width / 2; x += 30) {
      const furrow = svg(`M${width * 0.6 + x} ${height}q${x * 0.9 - 40} 30 ${x * 2.2 - 70} ${GROUND_DEPTH}`);
      painter.stroke(furrow, css(hue, 0.05), 3);
    }
  });
  painter.rim(field, 0, 1.5, css(hue, 0.16));
}

/** Grass and flowers that are tall only in the corners, and fireflies too faint to be taken for a ball. */
function paintVerges(painter: Painter, { width, height }: Size, hue: Colour): void {
  const random = createRandom(hue);
  for (let x = 0; x < width; x += randomBetween(random, 3, 9)) {
    const rise = randomBetween(random, 0.4, 1) * (10 + 110 * Math.abs((2 * x) / width - 1) ** 6);
    const lean = randomBetween(random, -0.25, 0.25) * rise;
    painter.at({ x, y: height + GROUND_DEPTH }, () => {
      painter.stroke(svg(`M0 0q0 ${-rise / 2} ${lean} ${-rise}`), LEAVES, 2.5);
      if (rise > 62) painter.fill(oval(lean, -rise, 5, 4), mix(LEAVES, x % 2 < 1 ? hue : ROSE, 0.33));
    });
  }
  for (let firefly = 0; firefly < FIREFLIES; firefly++) {
    const place = { x: randomBetween(random, 0, width), y: height + randomBetween(random, -50, 40) };
    glow(painter, place, 6, hue, 0.35);
  }
}
