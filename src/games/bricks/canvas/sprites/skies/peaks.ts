// Classic's three skies, which share a range of peaks and a ruled plain.
import { glow } from '../../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../../draw/canvas/painter.ts';
import { box, oval, svg } from '../../../../../draw/canvas/shapes.ts';
import { type Colour, css, mix } from '../../../../../draw/colour.ts';
import { CYAN, INK, VIOLET } from '../../../../../draw/palette.ts';
import type { Size } from '../../../../../engine/geometry.ts';
import { createRandom, randomBetween } from '../../../../../engine/random.ts';
import { GROUND_DEPTH } from './ground.ts';

export function paintSunrise(painter: Painter, { width, height }: Size): void {
  const sun = oval(width / 2, height, 150);
  const fire = painter.linear(0, height - 150, 0, height, [
    css(0xff8a4a, 0.46),
    css(0xff4d6d, 0.34),
    css(0xe0309b, 0.2),
  ]);
  painter.inside(sun, () => {
    painter.fill(box(0, height - 150, width, 62), fire);
    for (let band = 0; band < 5; band++) {
      painter.fill(box(0, height - 86 + band * 18, width, 15 - band * 1.6), fire);
    }
  });
}

export function paintAurora(painter: Painter, { width, height }: Size): void {
  const random = createRandom(2);
  for (let x = 0; x < width; x += 3) {
    const hem = height - 170 + Math.sin(x / 150 + 1) * 46 + Math.sin(x / 57) * 13;
    const top = hem - randomBetween(random, 130, 170);
    const strength = 0.04 + 0.02 * Math.sin(x / 83);
    const shades = [
      css(VIOLET, 0),
      css(VIOLET, strength / 3),
      css(CYAN, strength / 2),
      css(0x5be3b0, strength),
    ];
    painter.fill(box(x, top, 12, hem - top), painter.linear(0, top, 0, hem, [...shades, css(CYAN, 0)]));
  }
  const moon = { x: width * 0.86, y: height * 0.56 };
  glow(painter, moon, 110, CYAN, 0.12);
  painter.rim(oval(moon.x, moon.y, 34), 11, -6, mix(0x3a4a86, CYAN, 0.15));
}

export function paintPlanets(painter: Painter, { width, height }: Size): void {
  painter.at({ x: width * 0.27, y: height * 0.72, turn: -0.35 }, () => {
    const globe = oval(0, 0, 50);
    const ring = oval(0, 0, 88, 18);
    painter.stroke(ring, 0x26234f, 9);
    painter.fill(globe, painter.radial(-20, -38, 90, [0x3b3172, 0x1d1a44, 0x10112b]));
    painter.rim(globe, 2, 2, css(VIOLET, 0.3));
    painter.inside(box(-100, 0, 200, 100), () => painter.stroke(ring, 0x2d295c, 9));
  });
  painter.at({ x: width * 0.72, y: height * 0.6 }, () =>
    painter.fill(oval(0, 0, 17), painter.radial(-8, -8, 28, [0x3b3172, 0x14142f])),
  );
}

export function paintPeaks(painter: Painter, sky: Size, hue: Colour): void {
  paintRidge(painter, sky, 125, mix(0x181638, hue, 0.07), hue);
  paintRidge(painter, sky, 62, 0x12112c, hue);
  paintGround(painter, sky, hue);
}

/** Faceted peaks that dip in the middle, which keeps the paddle's lane clear. */
function paintRidge(painter: Painter, sky: Size, tallest: number, colour: Colour, hue: Colour): void {
  const random = createRandom(tallest, hue);
  for (let x = -20; x < sky.width + 60; x += randomBetween(random, 45, 80)) {
    const outwards = Math.abs((2 * x) / sky.width - 1);
    const rise = tallest * randomBetween(random, 0.65, 1.1) * (0.14 + outwards ** 1.4);
    painter.at({ x, y: sky.height, scale: rise }, () => {
      painter.fill(svg('M-1.4 0L0-1L1.4 0Z'), colour);
      painter.fill(svg('M-1.4 0L0-1L-.3-.5L-.1 0Z'), mix(colour, hue, 0.06));
    });
  }
}

function paintGround(painter: Painter, { width, height }: Size, hue: Colour): void {
  painter.at({ x: width / 2, y: height }, () => {
    const ground = painter.linear(0, 0, 0, GROUND_DEPTH, [mix(INK, hue, 0.13), INK]);
    painter.fill(box(-width / 2, 0, width, GROUND_DEPTH + 1), ground);
    for (let x = 0; x < width / 2; x += 38) {
      const mirrored = x > 0 ? `M${-x} 0L${-x * 3.2} ${GROUND_DEPTH}` : '';
      painter.stroke(svg(`M${x} 0L${x * 3.2} ${GROUND_DEPTH}${mirrored}`), css(hue, 0.12));
    }
    for (const y of [0, 8, 21, 41, 71])
      painter.fill(box(-width / 2, y, width, 1), css(hue, y === 0 ? 0.35 : 0.12));
  });
}
