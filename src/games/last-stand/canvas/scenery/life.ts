// The small movements that places share. All are dim, so that none is taken for a shot.
import { oval, svg, TAU } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css } from '../../../../draw/colour.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import { createRandom, randomBetween } from '../../../../engine/random.ts';
import type { Layer, Life } from './place.ts';

/** In a calm, only one mote in so many is shown. */
const CALM_THINNING = 3;

/** Embers, sparks, smoke or rain: each mote fades in, travels, fades out and starts again. */
interface Swarm {
  readonly sprite: Sprite;
  readonly count: number;
  readonly source: Box;
  /** How far one goes in its life. */
  readonly travel: Point;
  /** How far it may stray to either side of that. */
  readonly spread?: number;
  /** How far it falls besides, ever faster. */
  readonly drop?: number;
  readonly lifeSeconds: number;
}

export function swarm({ sprite, count, source, travel, spread = 0, drop = 0, lifeSeconds }: Swarm): Life {
  const random = createRandom(count, source.x);
  const motes = Array.from({ length: count }, (_, index) => ({
    x: source.x + randomBetween(random, 0, source.width),
    y: source.y + randomBetween(random, 0, source.height),
    stray: randomBetween(random, -spread, spread),
    pace: randomBetween(random, 0.85, 1.15) / lifeSeconds,
    headStart: index / count,
  }));
  const few = motes.filter((_, index) => index % CALM_THINNING === 0);
  return (sheet, { seconds, isCalm }) => {
    for (const { x, y, stray, pace, headStart } of isCalm ? few : motes) {
      const age = (seconds * pace + headStart) % 1;
      const place = { x: x + (travel.x + stray) * age, y: y + travel.y * age + drop * age * age };
      sheet.stamp(sprite, place, { opacity: Math.sin((age * TAU) / 2) });
    }
  };
}

export function together(...lives: readonly Life[]): Life {
  return (sheet, moment) => {
    for (const life of lives) life(sheet, moment);
  };
}

export function speckSprite(colour: Colour): Sprite {
  return {
    key: `speck ${colour}`,
    bounds: around(2),
    paint: (painter) => painter.fill(oval(0, 0, 1.7), css(colour, 0.65)),
  };
}

/** Smoke, or light in the air. */
export function hazeSprite(colour: Colour, radius: number, opacity: number): Sprite {
  const thinning = [1, 0.7, 0.25, 0].map((share) => css(colour, share * opacity));
  return {
    key: `haze ${colour} ${radius} ${opacity}`,
    bounds: around(radius),
    paint: (painter) => painter.fill(oval(0, 0, radius), painter.radial(0, 0, radius, thinning)),
  };
}

/** Where each long cloud lies, and its width. */
const WISPS = [
  { x: 40, y: 225, width: 540 },
  { x: 620, y: 325, width: 470 },
  { x: 1180, y: 205, width: 620 },
  { x: 1420, y: 385, width: 560 },
  { x: 260, y: 590, width: 500 },
  { x: 860, y: 622, width: 420 },
];

/** Long thin clouds, lit from below. */
export function wisps(light: Colour): Layer {
  const clouds = WISPS.map((wisp) => ({ place: wisp, sprite: wispSprite(wisp.width, light) }));
  return {
    length: 2100,
    speed: 9,
    life(sheet) {
      for (const { sprite, place } of clouds) sheet.stamp(sprite, place);
    },
  };
}

function wispSprite(width: number, light: Colour): Sprite {
  const scale = width / 500;
  return {
    key: `wisp ${width}`,
    bounds: { x: 0, y: -38 * scale, width, height: 38 * scale },
    paint: (painter) =>
      painter.at({ scale }, () => {
        const outline = svg('M0 0q50-17 120-14q40-31 100-14q60-20 110 8q100-3 170 20z');
        painter.fill(outline, painter.linear(0, -36, 0, 0, [css(light, 0.03), css(light, 0.4)]));
      }),
  };
}
