// What drifts in Orbit. It is large, dark and unlit, so that none of it is taken for a robot.
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, svg } from '../../../../draw/canvas/shapes.ts';
import { css, mix } from '../../../../draw/colour.ts';
import { INK } from '../../../../draw/palette.ts';
import { chance, type Random, randomBetween } from '../../../../engine/random.ts';
import { every, girder, scatter, silhouette, type Tone } from './brushes.ts';

const FAR: Tone = { body: 0x171d3e, rim: 0x2b3868 };
const MIDDLE: Tone = { body: 0x121730, rim: 0x3f5a8c };
const NEAR: Tone = { body: 0x070916, rim: 0x2a4270 };
const SOLAR_CELL = 0x24408a;
const CELL = 22;

/** The ring that once went round the world, in lengths. */
export function paintRing(painter: Painter, random: Random, length: number): void {
  for (const x of every(700, length)) {
    painter.at(
      { x: x + 300, y: randomBetween(random, 455, 485), turn: randomBetween(random, -0.1, 0.1) },
      () => {
        painter.stroke(girder({ x: -310, y: 0 }, { x: 300, y: 0 }, 12), FAR.body, 2.5);
        silhouette(painter, svg('M-250-11H230l-14 8l22 6l-10 8H-236l8-9l-16-4z'), FAR);
        for (const rib of scatter(random, 74, 400)) {
          const height = randomBetween(random, 16, 40);
          silhouette(painter, box(rib - 220, -height, randomBetween(random, 10, 30), height * 1.7, 3), FAR);
        }
        painter.stroke(svg('M-220 0H200'), FAR.rim, 1.5);
      },
    );
  }
}

export function paintWrecks(painter: Painter, random: Random): void {
  painter.at({ x: 520, y: 720, turn: -0.2 }, () => paintStation(painter, random));
  painter.at({ x: 1750, y: 740, turn: 0.14 }, () => paintCruiser(painter));
}

function paintStation(painter: Painter, random: Random): void {
  painter.stroke(girder({ x: -340, y: 0 }, { x: 330, y: 0 }, 18), MIDDLE.body, 4);
  for (const x of [-310, -226, 220]) {
    for (const y of [-106, 18]) painter.at({ x, y }, () => paintPanel(painter, random, MIDDLE));
  }
  silhouette(painter, box(-22, -104, 52, 200, 16), MIDDLE);
  silhouette(painter, svg('M-120-16l18-16H140l-12 16l26 12l-20 14l10 22H-102l-18-16z'), MIDDLE);
  painter.fill(box(-102, -26, 226, 10), css(MIDDLE.rim, 0.3));
  painter.stroke(svg('M-70-31v62M-20-31v62M30-31v62M80-31v62M-20-70h48M-20 66h48'), css(MIDDLE.rim, 0.5), 2);
  silhouette(painter, svg('M-30-146a36 30 0 0 0 68 0zM2-118h4v16h-4z'), MIDDLE);
}

/** Broken in two, with its ribs bare. */
function paintCruiser(painter: Painter): void {
  const plating = css(MIDDLE.rim, 0.45);
  painter.stroke(svg('M-40-30h90M-30 0h60M-44 26h84M-6-40v76M20-36v50'), MIDDLE.body, 5);
  silhouette(painter, svg('M-400 10L-250-30h50l14-22h70l10 14H-30l-22 22l26 16l-30 20l18 24H-290z'), MIDDLE);
  painter.stroke(svg('M-360 8H-70M-250-28l-14 70M-170-30v72M-110-36v78M-186-44h-64'), plating, 2);
  painter.at({ x: 60, y: 10, turn: 0.16 }, () => {
    const stern =
      'M0-44h60l16-40h26v-22h50l12 62h90v18h26l18-10v36l-18-6v12l18-6v36l-18-10h-26v20H-10l24-26l-26-18l22-20z';
    silhouette(painter, svg(stern), MIDDLE);
    painter.stroke(svg('M30-4H250M70-42v86M150-42v86M220-42v86M110-94h34M88-68h62'), plating, 2);
  });
}

/** From its top left corner. Some cells are gone. */
function paintPanel(painter: Painter, random: Random, { body }: Tone): void {
  for (const x of every(CELL, 3 * CELL)) {
    for (const y of every(CELL, 4 * CELL)) {
      const cell = box(x, y, CELL, CELL);
      const glint = randomBetween(random, 0.3, 0.7);
      if (chance(random, 0.82)) painter.fill(cell, mix(mix(body, INK, 0.3), SOLAR_CELL, glint));
      painter.stroke(cell, body, 3);
    }
  }
}

/** Girders and torn plates, close by. */
export function paintDebris(painter: Painter, random: Random, length: number): void {
  for (const x of scatter(random, 550, length)) {
    painter.at({ x, y: randomBetween(random, 868, 884), turn: randomBetween(random, -0.14, 0.14) }, () => {
      const spar = girder({ x: -190, y: 0 }, { x: 190, y: 0 }, 42);
      painter.at({ x: -2, y: -2 }, () => painter.stroke(spar, NEAR.rim, 8));
      painter.stroke(spar, NEAR.body, 8);
      painter.at({ x: randomBetween(random, -90, 60) }, () =>
        silhouette(painter, svg('M-60 30l-8-62l40-26l22 14l34-20l10 28l32 8l-8 60z'), NEAR),
      );
    });
  }
}
