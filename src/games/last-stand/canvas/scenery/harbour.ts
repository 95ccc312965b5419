// Harbour: moonlight on the water, ships at anchor, and the cranes of the docks.
import { pulse } from '../../../../draw/canvas/easing.ts';
import { glow } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, oval, svg } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { css } from '../../../../draw/colour.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import { createRandom, type Random, randomBetween } from '../../../../engine/random.ts';
import {
  every,
  FOOT,
  paintAir,
  paintGround,
  paintStars,
  paintUnderground,
  silhouette,
  swell,
} from './brushes.ts';
import { paintDocks, SHIP } from './docks.ts';
import { hazeSprite, swarm, together, wisps } from './life.ts';
import type { Life, Place } from './place.ts';
import { skyline } from './skyline.ts';

const HORIZON = 660;
const MOON: Point = { x: 1080, y: 250 };
const MOON_RADIUS = 88;
const MOONLIGHT = 0x8fc6dc;
/** Each by its place from the moon's middle, and its radius. */
const CRATERS = [
  [-30, -26, 22],
  [26, 18, 28],
  [-22, 44, 12],
  [34, -42, 11],
  [-58, 14, 8],
] as const;
const NEAR_WATER = { body: 0x061120, rim: 0x24566e };
const LIGHTHOUSE_LAMP: Point = { x: 1500, y: 548 };
const LIGHTHOUSE_HERTZ = 0.2;
const ANCHORAGES: readonly Point[] = [
  { x: 330, y: 722 },
  { x: 1560, y: 742 },
];

function paintSky(painter: Painter, view: Box): void {
  paintAir(painter, view, HORIZON, [0x080d22, 0x0c1836, 0x12304e, 0x215468]);
  paintStars(painter, view, 460);
  paintMoon(painter);
  const sea = painter.linear(0, HORIZON, 0, FOOT, [0x1c4a60, 0x0f2a44, 0x0a1a30]);
  painter.fill(box(view.x, HORIZON, view.width, FOOT - HORIZON), sea);
  const random = createRandom(HORIZON);
  for (let y = HORIZON + 4; y < FOOT; y += 7) {
    const reach = 40 + (y - HORIZON) * 0.45;
    const x = MOON.x + randomBetween(random, -0.4, 0.4) * reach;
    painter.fill(oval(x, y, reach * randomBetween(random, 0.4, 1), 1.8), css(MOONLIGHT, 0.22));
  }
  paintUnderground(painter, view, NEAR_WATER.body);
}

function paintMoon(painter: Painter): void {
  glow(painter, MOON, 460, 0x3f8fc0, 0.3);
  painter.at(MOON, () => {
    const disc = oval(0, 0, MOON_RADIUS);
    painter.fill(disc, painter.linear(-60, -60, 70, 70, [0x6f97b2, 0x41688a]));
    for (const [x, y, radius] of CRATERS) painter.fill(oval(x, y, radius), css(0x35587c, 0.28));
    painter.rim(disc, -14, -10, css(0x24446a, 0.35));
  });
}

/** A suspension bridge with its middle down, and a lighthouse on a rock. */
function paintStrait(painter: Painter): void {
  const tone = { body: 0x122b45, rim: 0x2e6078 };
  painter.at({ y: HORIZON + 14 }, () => {
    for (const x of [330, 830]) {
      painter.at({ x }, () => {
        silhouette(painter, svg('M-15 0l4-196h22l4 196zM-4-184h8v40h-8zM-5-132h10v60h-10z'), tone);
        painter.stroke(svg('M-260-48Q-100-70 0-192Q70-80 190-60'), tone.body, 3);
        for (let hanger = -200; hanger < 180; hanger += 22) {
          const rise = 140 * (1 - Math.abs(hanger) / (hanger < 0 ? 290 : 230)) ** 2.1;
          painter.stroke(svg(`M${hanger}-48v${-rise}`), tone.body, 1.5);
        }
      });
    }
    silhouette(
      painter,
      svg('M0 0L70-52H520l52 52h-16l-42-42H76L30 0zM570-52H1030l80 52h-26l-60-42H580z'),
      tone,
    );
    painter.at({ x: LIGHTHOUSE_LAMP.x }, () => {
      silhouette(painter, svg('M-110 0l40-16l30-14h70l34 16l50 14z'), tone);
      silhouette(painter, svg('M-17-28l7-86h-5v-5h6v-16l9-11l9 11v16h6v5h-5l7 86z'), tone);
      painter.fill(svg('M-14-56h28l-1-16h-26zM-12-88h24l-1-13h-22z'), tone.rim);
    });
  });
}

const LAMPLIGHT = hazeSprite(0xbfe0c8, 70, 0.3);

const turnLamp: Life = (sheet, { seconds }) =>
  sheet.stamp(LAMPLIGHT, LIGHTHOUSE_LAMP, { opacity: pulse(seconds, LIGHTHOUSE_HERTZ) });

const rideAtAnchor: Life = (sheet, { seconds }) => {
  for (const { x, y } of ANCHORAGES) sheet.stamp(SHIP, { x, y: y + 3 * Math.sin(seconds + x) });
};

const RIPPLE: Sprite = {
  key: 'ripple',
  bounds: { x: -40, y: -2, width: 80, height: 4 },
  paint: (painter) => painter.fill(oval(0, 0, 40, 1.5), css(MOONLIGHT, 0.2)),
};

const glitter = swarm({
  sprite: RIPPLE,
  count: 60,
  source: { x: 0, y: HORIZON + 18, width: 2400, height: 170 },
  travel: { x: -30, y: 3 },
  lifeSeconds: 3,
});

function paintWaves(painter: Painter, _random: Random, length: number): void {
  const heightAt = (x: number): number =>
    886 - 14 * (1 - Math.abs(swell(x, length, 6))) + 4 * swell(x, length, 2);
  const surf = every(10, length).map((x) => ({ x, y: heightAt(x) }));
  paintGround(painter, surf, length, NEAR_WATER);
}

export const HARBOUR: Place = {
  paintSky,
  layers: [
    wisps(0x35688a),
    {
      length: 1700,
      speed: 12,
      strip: skyline({
        body: 0x17364f,
        rim: 0x27566e,
        mist: 0x2a6074,
        street: HORIZON,
        tallest: 170,
        towerWidth: 40,
        spacing: 40,
        ruin: 0.2,
        windows: { pitch: 8, lamp: 0xcfe8d0, litShare: 0.14 },
      }),
    },
    {
      length: 2000,
      speed: 26,
      strip: { top: HORIZON - 188, bottom: HORIZON + 14, coats: [paintStrait] },
      life: turnLamp,
    },
    { length: 2400, speed: 52, life: together(glitter, rideAtAnchor) },
    { length: 2400, speed: 115, strip: { top: 370, bottom: FOOT, coats: [paintDocks] } },
    { length: 1440, speed: 190, strip: { top: 862, bottom: FOOT, coats: [paintWaves] } },
  ],
};
