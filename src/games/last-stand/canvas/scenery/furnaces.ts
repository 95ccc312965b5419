// The Foundry's furnaces, and the gears that feed them.
import { pulse } from '../../../../draw/canvas/easing.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, oval, polar, polygon, svg, TAU } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { css, mix } from '../../../../draw/colour.ts';
import { INK } from '../../../../draw/palette.ts';
import { every, FOOT, girder, silhouette, type Tone } from './brushes.ts';
import { hazeSprite, speckSprite, swarm, together } from './life.ts';
import type { Layer, Life } from './place.ts';

const EMBER = 0xb9602a;

const IRON: Tone = { body: 0x191724, rim: 0x63433e };
const ROW = { length: 2100, speed: 80 };
const FURNACES = [330, 1380];
const MOUTH = 790;
const BELLOWS_HERTZ = 0.3;

const GEAR = { radius: 92, teeth: 12 };
/** Over the turn of one tooth, after which it looks the same again. */
const GEAR_POSES = 20;
const GEAR_POSES_PER_SECOND = 24;
/** Two gears in mesh: the second turns backwards, half a tooth behind. */
const AXLES = [
  { x: 860, y: 770, way: 1, lag: 0 },
  { x: 1007, y: 685, way: -1, lag: GEAR_POSES / 2 },
];

export function pipe(painter: Painter, run: Path2D, width: number, { body, rim }: Tone): void {
  painter.stroke(run, body, width);
  painter.at({ x: -width / 5, y: -width / 5 }, () => painter.stroke(run, mix(body, rim, 0.55), width / 5));
}

/** About its middle, at the height of the field's top. */
function paintFurnace(painter: Painter): void {
  painter.stroke(girder({ x: -330, y: FOOT }, { x: -50, y: 470 }, 26), IRON.body, 5);
  pipe(painter, svg('M0 470v-50q0-26 26-26h70q22 0 36 20l84 120v80'), 26, IRON);
  silhouette(painter, svg(`M166 ${FOOT + 4}V630a52 52 0 0 1 104 0V${FOOT + 4}z`), IRON);
  painter.stroke(svg('M168 650h100M168 730h100M168 810h100'), mix(IRON.body, IRON.rim, 0.5), 3);

  const shell = svg(`M-124 ${FOOT + 4}V700L-62 500V456H62V500L124 700V${FOOT + 4}z`);
  silhouette(painter, shell, IRON);
  painter.inside(shell, () => {
    const roundness = [css(IRON.rim, 0.1), css(IRON.rim, 0.4), css(INK, 0), css(INK, 0.55)];
    painter.fill(shell, painter.linear(-124, 0, 124, 0, roundness));
    for (const y of [500, 566, 632]) {
      painter.fill(box(-130, y, 260, 4), css(INK, 0.6));
      for (const x of every(20, 260)) painter.fill(oval(x - 130, y + 12, 2), IRON.rim);
    }
  });
  pipe(painter, svg('M-134 700H134'), 26, IRON);

  const mouth = svg(`M-56 ${FOOT}V${MOUTH}a56 50 0 0 1 112 0V${FOOT}z`);
  painter.stroke(mouth, IRON.rim, 12);
  painter.fill(mouth, painter.linear(0, MOUTH - 50, 0, MOUTH + 60, [0x4a1c1a, 0x8f3d1f, EMBER]));
  const bars = every(22, 100).map((x) => `M${x - 44} ${MOUTH - 52}V${FOOT}`);
  painter.inside(mouth, () => painter.stroke(svg(bars.join('')), IRON.body, 6));
}

function paintRow(painter: Painter): void {
  pipe(
    painter,
    svg('M590 690h60q20 0 20 20v200M1640 760h150q20 0 20-20v-70q0-20 20-20h90q20 0 20 20v240'),
    20,
    IRON,
  );
  for (const x of FURNACES) painter.at({ x }, () => paintFurnace(painter));
  for (const { x, y } of AXLES) {
    silhouette(
      painter,
      svg(`M${x - 44} ${FOOT + 4}L${x - 13} ${y}a13 13 0 0 1 26 0L${x + 44} ${FOOT + 4}z`),
      IRON,
    );
    painter.fill(oval(x, y, 5), IRON.rim);
  }
}

function gearSprite(pose: number): Sprite {
  const { radius, teeth } = GEAR;
  const angleOf = (tooth: number): number => ((tooth + pose / GEAR_POSES) * TAU) / teeth;
  const root = radius - 16;
  return {
    key: `gear ${pose}`,
    bounds: around(radius + 3),
    paint(painter) {
      const corners = every(1, teeth).flatMap((tooth) => [
        polar(0, 0, angleOf(tooth - 0.3), root),
        polar(0, 0, angleOf(tooth - 0.16), radius),
        polar(0, 0, angleOf(tooth + 0.16), radius),
        polar(0, 0, angleOf(tooth + 0.3), root),
      ]);
      const wheel = polygon(corners);
      for (const tooth of every(1, teeth)) {
        const { x, y } = polar(0, 0, angleOf(tooth), 48);
        wheel.addPath(oval(x, y, 15, 8, angleOf(tooth)));
      }
      silhouette(painter, wheel, { ...IRON, body: 0x1e1a22 });
    },
  };
}

const GEARS = every(1, GEAR_POSES).map(gearSprite);

const turnGears: Life = (sheet, { seconds }) => {
  for (const axle of AXLES) {
    const pose = Math.floor(seconds * GEAR_POSES_PER_SECOND + axle.lag) % GEAR_POSES;
    const gear = GEARS.at(axle.way * pose);
    if (gear) sheet.stamp(gear, axle);
  }
};

const HEAT = hazeSprite(EMBER, 130, 0.3);

const breathe: Life = (sheet, { seconds }) => {
  for (const x of FURNACES) {
    sheet.stamp(HEAT, { x, y: MOUTH + 20 }, { opacity: 0.5 + pulse(seconds + x, BELLOWS_HERTZ) / 2 });
  }
};

function sparksFrom(x: number): Life {
  return swarm({
    sprite: speckSprite(0xffc070),
    count: 24,
    source: { x: x - 30, y: MOUTH + 20, width: 60, height: 20 },
    travel: { x: 0, y: -460 },
    spread: 220,
    drop: 480,
    lifeSeconds: 1.8,
  });
}

export const FURNACE_ROW: readonly Layer[] = [
  { ...ROW, life: turnGears },
  {
    ...ROW,
    strip: { top: 376, bottom: FOOT, coats: [paintRow] },
    life: together(breathe, ...FURNACES.map(sparksFrom)),
  },
];
