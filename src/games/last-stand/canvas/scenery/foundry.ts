// Foundry: the hall where the robots are cast. Its heat keeps to the floor, clear of the fight.
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, oval, svg } from '../../../../draw/canvas/shapes.ts';
import { css } from '../../../../draw/colour.ts';
import type { Box } from '../../../../engine/geometry.ts';
import { type Random, randomBetween } from '../../../../engine/random.ts';
import { every, FOOT, girder, paintAir, paintUnderground, scatter, silhouette } from './brushes.ts';
import { FURNACE_ROW, pipe } from './furnaces.ts';
import type { Place } from './place.ts';

const ROOF = 0x0a0e14;
const FAR_IRON = { body: 0x2d2633, rim: 0x54393c };
const NEAR_IRON = { body: 0x110f17, rim: 0x4a2f2c };
const FLOOR = 0x0a0910;
const DAYLIGHT = 0x4f9a8c;
const BAY = 400;

function paintSky(painter: Painter, view: Box): void {
  paintAir(painter, view, FOOT, [ROOF, 0x14262e, 0x232f36, 0x4d302e, 0x8a4022]);
  paintUnderground(painter, view, FLOOR);
}

/** Tall windows between pillars, and the cold light that leans in through them. */
function paintWall(painter: Painter, random: Random, length: number): void {
  for (const x of every(BAY, length)) {
    painter.at({ x }, () => {
      const shaft = painter.linear(0, 240, 0, 640, [css(DAYLIGHT, 0.09), css(DAYLIGHT, 0)]);
      painter.fill(svg('M120 230H280L440 640H220z'), shaft);
      const arch = svg('M120 440V230a80 80 0 0 1 160 0V440z');
      painter.stroke(arch, 0x0f171c, 14);
      painter.fill(arch, 0x101a1f);
      painter.inside(arch, () => {
        for (const across of every(40, 160)) {
          for (const down of every(48, 288)) {
            const grime = randomBetween(random, 0.1, 0.26);
            painter.fill(box(122 + across, 152 + down, 36, 44), css(DAYLIGHT, grime));
          }
        }
      });
      const pillar = painter.linear(0, 130, 0, 640, [css(ROOF, 0), css(ROOF, 0.45), css(ROOF, 0)]);
      painter.fill(box(-22, 130, 44, 510), pillar);
    });
  }
}

/** Tanks and chimneys, deep in the smoke. */
function paintWorks(painter: Painter, random: Random, length: number): void {
  painter.stroke(girder({ x: 0, y: 690 }, { x: length, y: 690 }, 25), FAR_IRON.body, 4);
  for (const x of scatter(random, 190, length)) {
    const tank = randomBetween(random, 600, 740);
    const chimney = randomBetween(random, 450, 580);
    silhouette(painter, svg(`M${x} ${FOOT + 4}V${tank}a48 36 0 0 1 96 0V${FOOT + 4}z`), FAR_IRON);
    silhouette(
      painter,
      svg(`M${x + 104} ${FOOT + 4}L${x + 112} ${chimney}h-4v-10h32v10h-4L${x + 144} ${FOOT + 4}z`),
      FAR_IRON,
    );
    painter.stroke(svg(`M${x + 48} ${tank - 30}v-24q0-14 14-14h52`), FAR_IRON.body, 10);
    painter.stroke(svg(`M${x} ${tank + 12}h95M${x} ${tank + 70}h95`), FAR_IRON.rim, 2);
  }
}

/** The crane rail, and what hangs from it. */
function paintRoof(painter: Painter, _random: Random, length: number): void {
  const tone = { body: ROOF, rim: 0x22363a };
  painter.stroke(girder({ x: 0, y: 26 }, { x: length, y: 26 }, 50), tone.rim, 9);
  painter.stroke(girder({ x: 0, y: 25 }, { x: length, y: 25 }, 50), ROOF, 7);
  const hang = (x: number, drop: number, load: string): void => {
    for (const y of every(16, drop)) painter.stroke(oval(x, 64 + y, y % 32 === 0 ? 5 : 1, 9), ROOF, 3);
    silhouette(painter, box(x - 34, 46, 68, 18, 5), tone);
    painter.at({ x, y: 56 + drop }, () => silhouette(painter, svg(load), tone));
  };
  const hook = 'M-9 0h18v18l-5 4v8a15 15 0 1 1-22 12l7 2a8 8 0 1 0 13-6l-6-4v-12l-5-4z';
  hang(260, 64, hook);
  hang(900, 32, 'M-4 0h8l48 34h10v10h-8l-10 52q-44 14-88 0l-10-52h-8v-10h10zM0 8L-38 34H38z');
  hang(1480, 96, hook);
}

/** The main, with its valves, over a channel of cooling metal. */
function paintFloor(painter: Painter, _random: Random, length: number): void {
  const melt = painter.linear(0, 858, 0, 886, [0x3a1816, 0x7a341c]);
  painter.fill(box(0, 858, length + 2, 30), melt);
  pipe(painter, svg(`M0 850H${length}`), 24, NEAR_IRON);
  pipe(painter, svg('M420 850v-42q0-18 18-18h150q18 0 18 18v42'), 18, NEAR_IRON);
  for (const x of every(200, length)) {
    silhouette(painter, box(x + 90, 832, 14, 36, 3), NEAR_IRON);
    painter.fill(svg(`M${x + 84} 860h26l14 30h-54z`), FLOOR);
  }
  for (const x of [1000, 1400]) {
    painter.stroke(oval(x, 808, 18), NEAR_IRON.body, 6);
    painter.stroke(svg(`M${x} 790v50M${x - 18} 808h36`), NEAR_IRON.body, 5);
  }
  painter.fill(box(0, 882, length + 2, 30), FLOOR);
}

export const FOUNDRY: Place = {
  paintSky,
  layers: [
    { length: 4 * BAY, speed: 16, strip: { top: 130, bottom: 640, coats: [paintWall] } },
    { length: 1900, speed: 38, strip: { top: 436, bottom: FOOT, mist: 0x7a3820, coats: [paintWorks] } },
    ...FURNACE_ROW,
    { length: 1900, speed: 140, strip: { top: -6, bottom: 216, coats: [paintRoof] } },
    { length: 1600, speed: 180, strip: { top: 776, bottom: FOOT, coats: [paintFloor] } },
  ],
};
