// Classic's three skies: a sunrise, a city by night, and the UFO's orbit.
import { DARK } from '../../../../draw/cells/dark-hues.ts';
import { fillOval } from '../../../../draw/cells/dots.ts';
import { drawDisc, drawRidge, drawTowers, placeIn, type Sky, unitOf } from './landscape.ts';

export const SUNRISE: Sky<'halo' | 'sun' | 'far' | 'near'> = {
  paints: {
    glow: 0x45203f,
    floor: 0x14122a,
    edge: 0x2b1a38,
    halo: 0x4a2240,
    sun: 0x63323c,
    far: 0x2a1a40,
    near: 0x1b1533,
  },
  in256: {
    glow: DARK.purple,
    floor: 0x121212,
    edge: 0x1c1c1c,
    halo: DARK.red,
    sun: 0x870000,
    far: 0x262626,
    near: 0x121212,
  },
  landscape(sky, paints) {
    const sun = placeIn(sky, 0.5, 0);
    drawDisc(sky, sun, 13, paints.halo);
    drawDisc(sky, sun, 10, paints.sun);
    drawRidge(sky, paints.far, 17, 3);
    drawRidge(sky, paints.near, 9, 15);
  },
};

export const CITY: Sky<'far' | 'near' | 'window'> = {
  paints: {
    glow: 0x193454,
    floor: 0x0c1426,
    edge: 0x142a40,
    far: 0x12203b,
    near: 0x0f182f,
    window: 0x3a382f,
  },
  in256: {
    glow: DARK.navy,
    floor: 0x121212,
    edge: 0x1c1c1c,
    far: 0x262626,
    near: 0x121212,
    window: DARK.olive,
  },
  landscape(sky, paints) {
    drawTowers(sky, paints.far, 6);
    drawTowers(sky, paints.near, 4, paints.window);
  },
};

export const ORBIT: Sky<'night' | 'day' | 'ring' | 'ridge'> = {
  paints: {
    glow: 0x2c1a52,
    floor: 0x120e26,
    edge: 0x241846,
    night: 0x271d4d,
    day: 0x33275e,
    ring: 0x463563,
    ridge: 0x1a1338,
  },
  in256: {
    glow: DARK.navy,
    floor: 0x121212,
    edge: 0x1c1c1c,
    night: 0x262626,
    day: DARK.purple,
    ring: DARK.slate,
    ridge: 0x121212,
  },
  landscape(sky, paints) {
    const unit = unitOf(sky);
    const radius = Math.round(6 * unit);
    const centre = { x: Math.round(sky.width * 0.78), y: Math.round(31 * unit) };
    const globe = { x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius };
    fillOval(sky, globe, paints.night);
    fillOval(sky, { ...globe, width: globe.width - 2, height: globe.height - 2 }, paints.day);
    for (let along = -2 * radius + 1; along < 2 * radius - 1; along++) {
      sky.dot(centre.x + along, centre.y - Math.round(along / 4), paints.ring);
    }
    drawRidge(sky, paints.ridge, 8, 9);
  },
};
