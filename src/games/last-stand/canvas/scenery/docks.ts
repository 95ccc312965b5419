// The Harbour's ships, cranes and cargo.
import { glow } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, svg } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, mix } from '../../../../draw/colour.ts';
import { INK } from '../../../../draw/palette.ts';
import { createRandom, pick, type Random, randomInteger } from '../../../../engine/random.ts';
import { every, girder, silhouette } from './brushes.ts';

const IRON = { body: 0x0a172b, rim: 0x28546c };
const HULL = { body: 0x0e2139, rim: 0x31657e };
const CARGO: readonly Colour[] = [0x17394c, 0x1b2d52, 0x33293f, 0x1a3b3f, 0x2c3344];
const CONTAINER = { width: 96, height: 38 };
const LAMP = 0xbfe0c8;
const QUAY = 832;
/** Each pier, by where it starts. The water between them is open. */
const PIERS = [
  { x: 60, width: 820, boomRadians: 0 },
  { x: 1380, width: 700, boomRadians: -0.36 },
];

/** Its origin is on the waterline, amidships. */
export const SHIP: Sprite = {
  key: 'ship',
  bounds: { x: -270, y: -156, width: 540, height: 200 },
  paint(painter) {
    const reflection = painter.linear(0, 0, 0, 42, [css(HULL.body, 0.8), css(HULL.body, 0)]);
    painter.fill(svg('M-226 0H246l10 42H-256z'), reflection);
    painter.at({ x: -190, y: -34, scale: 0.42 }, () => paintStacks(painter, createRandom(1), 7, 4));
    silhouette(painter, svg('M132-34v-70h-8v-16h62v16h-6v34h12l4-30h22l4 66z'), HULL);
    silhouette(painter, svg('M-264-52h56l14 16H256L246 0H-226z'), HULL);
    painter.stroke(svg('M152-120v-32M142-140h20M-226-52v-40M-234-80h16'), HULL.body, 3);
    for (const x of every(11, 44)) {
      for (const y of [-115, -94, -76]) painter.fill(box(136 + x, y, 6, 5), mix(HULL.body, LAMP, 0.4));
    }
    painter.stroke(svg('M-232 0H252'), css(HULL.rim, 0.8), 2);
  },
};

export function paintDocks(painter: Painter, random: Random): void {
  for (const { x, width, boomRadians } of PIERS) {
    painter.at({ x, y: QUAY }, () => {
      painter.at({ x: width - 420 }, () => paintStacks(painter, random, 4, 3));
      painter.at({ x: 90 }, () => paintCrane(painter, boomRadians));
      for (const pile of every(58, width - 20)) painter.fill(box(pile + 14, 10, 14, 80), IRON.body);
      silhouette(painter, box(0, 0, width, 20), IRON);
      painter.stroke(svg(`M${width - 14} 0v-104q0-12 22-12`), IRON.body, 4);
      glow(painter, { x: width + 8, y: -108 }, 60, LAMP, 0.2);
    });
  }
}

/** Standing on the origin, and rightwards from it. */
function paintStacks(painter: Painter, random: Random, stacks: number, tallest: number): void {
  for (const stack of every(1, stacks)) {
    for (const tier of every(1, randomInteger(random, 1, tallest))) {
      const place = { x: stack * (CONTAINER.width + 4), y: -(tier + 1) * CONTAINER.height };
      painter.at(place, () => paintContainer(painter, pick(random, CARGO)));
    }
  }
}

function paintContainer(painter: Painter, colour: Colour): void {
  const { width, height } = CONTAINER;
  const seam = mix(colour, INK, 0.45);
  painter.fill(box(0, 0, width, height), seam);
  painter.fill(box(0, 0, width - 2, height - 2), colour);
  painter.fill(box(0, 0, width - 2, 2), mix(colour, IRON.rim, 0.8));
  const ribs = every(10, width - 12).map((x) => `M${x + 7} 8v22`);
  painter.stroke(svg(ribs.join('')), seam, 2);
}

/** A gantry crane, from the foot of its left leg. */
function paintCrane(painter: Painter, boomRadians: number): void {
  const steel = (path: Path2D, width: number): void => {
    painter.at({ x: -1.5, y: -1.5 }, () => painter.stroke(path, IRON.rim, width));
    painter.stroke(path, IRON.body, width);
  };
  const hinge = { x: 150, y: -300 };
  const reach = (length: number): string =>
    `${hinge.x + length * Math.cos(boomRadians)} ${hinge.y - 10 + length * Math.sin(boomRadians)}`;
  steel(svg(`M-120-310L110-440L${reach(330)}M110-440L${reach(170)}`), 2);
  steel(svg('M0-130L75-290L150-130M0-300L110-440L150-300'), 6);
  steel(svg('M0 0V-300M150 0V-300M0-130H150'), 13);
  steel(girder({ x: -130, y: hinge.y }, hinge, 22), 4);
  painter.at({ ...hinge, turn: boomRadians }, () => steel(girder({ x: 0, y: 0 }, { x: 350, y: 0 }, 22), 4));
  silhouette(painter, svg('M-104-312v-34h84v34zM160-286h44v20l-10 14h-34z'), IRON);
  painter.fill(svg('M182-280h16v12l-5 7h-11z'), mix(IRON.body, LAMP, 0.35));
  if (boomRadians !== 0) return;
  steel(svg('M370-288V-196M420-288V-196'), 1.5);
  painter.at({ x: 347, y: -196 }, () => paintContainer(painter, 0x17394c));
}
