// Classic's three skies: a sunrise, a city by night, and the UFO's orbit.
import { fillOval } from '../../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../../draw/cells/surface.ts';
import { drawDisc, drawRidge, drawTowers, placeIn, type Sky, unitOf } from './landscape.ts';

export const SUNRISE: Sky = { glow: 0x45203f, floor: 0x14122a, edge: 0x2b1a38, landscape: drawSunrise };
export const CITY: Sky = { glow: 0x193454, floor: 0x0c1426, edge: 0x142a40, landscape: drawCity };
export const ORBIT: Sky = { glow: 0x2c1a52, floor: 0x120e26, edge: 0x241846, landscape: drawOrbit };

function drawSunrise(sky: CellSurface): void {
  const sun = placeIn(sky, 0.5, 0);
  drawDisc(sky, sun, 13, 0x4a2240);
  drawDisc(sky, sun, 10, 0x63323c);
  drawRidge(sky, 0x2a1a40, 17, 3);
  drawRidge(sky, 0x1b1533, 9, 15);
}

function drawCity(sky: CellSurface): void {
  drawTowers(sky, 0x12203b, 6);
  drawTowers(sky, 0x0f182f, 4, 0x3a382f);
}

function drawOrbit(sky: CellSurface): void {
  const unit = unitOf(sky);
  const radius = Math.round(6 * unit);
  const centre = { x: Math.round(sky.width * 0.78), y: Math.round(31 * unit) };
  const globe = { x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius };
  fillOval(sky, globe, 0x271d4d);
  fillOval(sky, { ...globe, width: globe.width - 2, height: globe.height - 2 }, 0x33275e);
  for (let along = -2 * radius + 1; along < 2 * radius - 1; along++) {
    sky.dot(centre.x + along, centre.y - Math.round(along / 4), 0x463563);
  }
  drawRidge(sky, 0x1a1338, 8, 9);
}
