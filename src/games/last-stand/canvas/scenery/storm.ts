// Storm: a sea of cloud in the rain, with lightning far off.
import { glow } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { svg } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { css, mix } from '../../../../draw/colour.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import { FOOT, girder, paintAir, paintUnderground, silhouette } from './brushes.ts';
import { cloudBank, upsideDown } from './clouds.ts';
import { hazeSprite, swarm } from './life.ts';
import type { Layer, Life, Place } from './place.ts';

const ZENITH = 0x0e1222;
const DEEPEST_CLOUD = 0x10162a;
const LIGHTNING = 0xb4c4f4;

const SECONDS_BETWEEN_STRIKES = 3.7;
const STRIKE_RISE_SECONDS = 0.12;
const STRIKE_FADE_SECONDS = 0.9;
/** Taken in turn. */
const STRIKES: readonly Point[] = [
  { x: 1180, y: 330 },
  { x: 420, y: 360 },
  { x: 1560, y: 350 },
  { x: 800, y: 320 },
];

function paintSky(painter: Painter, view: Box): void {
  paintAir(painter, view, 700, [ZENITH, 0x1a233a, 0x2a3a52, 0x466070]);
  glow(painter, { x: 300, y: 420 }, 560, 0x6f9aa8, 0.16);
  paintUnderground(painter, view, DEEPEST_CLOUD);
}

/** The storm's own roof. */
const OVERCAST = upsideDown(
  cloudBank({ crest: -90, heave: 30, puffRadius: 60, bottom: 70, light: 0x27334c, body: ZENITH }),
);

/** Only the tallest towers of the city reach above the cloud. */
function paintSpires(painter: Painter): void {
  const tone = { body: 0x1b2439, rim: 0x486078 };
  painter.at({ x: 500, y: 790 }, () => {
    silhouette(painter, svg('M-46 0v-130h12v-50h12v-36l16-20l6-110l6 110l16 20v36h12v50h12V0z'), tone);
    painter.stroke(svg('M-28-120V0M-10-170V0M10-170V0M28-120V0'), mix(tone.body, tone.rim, 0.3), 3);
  });
  painter.at({ x: 1500, y: 790, turn: 0.1 }, () => {
    painter.stroke(girder({ x: 0, y: 0 }, { x: 0, y: -250 }, 22), tone.body, 4);
    painter.stroke(svg('M0-250v-84M-16-290h32M0-240L-130 0M0-240L130 0'), tone.body, 2.5);
    silhouette(painter, svg('M-34-186h68l-12 20h-44zM-22-256h44v8h-44z'), tone);
  });
}

const SKY_GLOW = hazeSprite(LIGHTNING, 300, 0.2);

const FORK: Sprite = {
  key: 'fork',
  bounds: { x: -110, y: -230, width: 200, height: 520 },
  paint(painter) {
    const fork = svg(`M10-220l-22 60l18 22l-34 70l24 18l-20 76l26 30l-18 80l14 40l-12 100
      M-28-68l-40 44l8 30l-36 56M2 56l44 40l-6 36l34 52`);
    const shades = [0, 0.4, 0.45, 0.3].map((opacity) => css(LIGHTNING, opacity));
    painter.stroke(fork, painter.linear(0, -220, 0, 280, shades), 2.5);
  },
};

const strike: Life = (sheet, { seconds, isCalm }) => {
  const place = STRIKES[Math.floor(seconds / SECONDS_BETWEEN_STRIKES) % STRIKES.length];
  if (isCalm || !place) return;
  const age = seconds % SECONDS_BETWEEN_STRIKES;
  const opacity = Math.min(age / STRIKE_RISE_SECONDS, 1 - age / STRIKE_FADE_SECONDS);
  sheet.stamp(SKY_GLOW, place, { opacity });
  sheet.stamp(FORK, place, { opacity });
};

/** Steep and faint, where shots are level and bright. */
const RAINDROP: Sprite = {
  key: 'raindrop',
  bounds: { x: -2, y: -46, width: 24, height: 48 },
  paint: (painter) => painter.stroke(svg('M0 0L20-44'), css(0xa9c2dc, 0.26), 1.5),
};

const RAIN: Layer = {
  length: 1700,
  speed: 40,
  life: swarm({
    sprite: RAINDROP,
    count: 110,
    source: { x: 0, y: -260, width: 1700, height: 900 },
    travel: { x: -220, y: 540 },
    lifeSeconds: 0.7,
  }),
};

export const STORM: Place = {
  paintSky,
  layers: [
    { length: 1900, speed: 14, life: strike },
    {
      length: 1900,
      speed: 20,
      strip: cloudBank({
        crest: 540,
        heave: 130,
        puffRadius: 52,
        bottom: 780,
        light: 0x566f86,
        body: 0x2d3d57,
      }),
    },
    { length: 1700, speed: 60, strip: OVERCAST },
    { length: 2300, speed: 62, strip: { top: 440, bottom: 790, coats: [paintSpires] } },
    {
      length: 1800,
      speed: 75,
      strip: cloudBank({
        crest: 730,
        heave: 44,
        puffRadius: 50,
        bottom: FOOT,
        light: 0x4a607c,
        body: 0x1e2a44,
      }),
    },
    {
      length: 2000,
      speed: 210,
      strip: cloudBank({
        crest: 856,
        heave: 26,
        puffRadius: 56,
        bottom: FOOT + 120,
        light: 0x32425f,
        body: DEEPEST_CLOUD,
      }),
    },
    RAIN,
  ],
};
