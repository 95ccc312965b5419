// A figure coming apart into its own pixels, as a short reel of sprites: one stamp, however many pixels.
import { progressOf } from '../../../../draw/canvas/easing.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { brushSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { css, mix } from '../../../../draw/colour.ts';
import type { Grid, Paints } from '../../../../draw/letter-grid.ts';
import { remembered } from '../../../../draw/remembered.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { createRandom, randomBetween } from '../../../../engine/random.ts';

const PAINTS: Paints = PIXEL;
/** How far the pixels travel at most. */
const REACH = 30;

interface Flight extends Point {
  /** How far its colour has gone to `glow`, and how much of it is left, from 0 to 1. */
  readonly lit: number;
  readonly left: number;
}

interface Fate {
  readonly frames: number;
  readonly glow: number;
  /** `spot` runs from -1 to 1 each way across the figure, and the pixel's own `luck` from 0 to 1. */
  fly(spot: Point, luck: Point, progress: number): Flight;
}

const FATES = {
  burst: {
    frames: 12,
    glow: PIXEL.w,
    fly(spot, luck, progress) {
      const flown = (1 - (1 - progress) ** 3) * REACH * 0.55;
      return {
        x: (spot.x * 0.6 + luck.x - 0.5) * flown,
        y: (spot.y * 0.5 + luck.y - 0.8) * flown + progress ** 2 * 10,
        lit: progress > 0 ? progressOf(progress, 0.3, 0.1) : 0,
        left: progressOf(progress, 0.35 + 0.65 * ((luck.x * 7) % 1), 0.2),
      };
    },
  },
  // The wind takes it from the top right corner, a pixel at a time.
  dust: {
    frames: 30,
    glow: 0xdcc2ff,
    fly(spot, luck, progress) {
      const start = (spot.y - spot.x + 2) * 0.1 + luck.x * 0.12;
      const blown = progressOf(progress, start, start + 0.48);
      return {
        x: blown ** 1.4 * REACH * (0.4 + 0.6 * luck.y),
        y: -(blown ** 1.4) * REACH * (0.2 + 0.7 * luck.x) + Math.sin(blown * 7 * luck.y) * 2,
        lit: 0.25 + blown * 2,
        left: progressOf(blown, 1, 0.55),
      };
    },
  },
} satisfies Record<string, Fate>;

function reelOf(picture: Grid, name: keyof typeof FATES): Sprite[] {
  const { rows, width, height } = picture;
  const { frames, glow, fly } = FATES[name];
  const corner = { x: -Math.floor(width / 2), y: -height - 1 };
  const bounds = {
    x: corner.x - REACH,
    y: corner.y - REACH,
    width: width + 2 * REACH,
    height: height + 2 * REACH,
  };
  return Array.from({ length: frames }, (_, frame) =>
    brushSprite(`${name} ${frame} ${rows}`, bounds, (brush) => {
      const random = createRandom(0);
      for (const [y, row] of rows.entries()) {
        for (const [x, letter] of [...row].entries()) {
          const colour = PAINTS[letter];
          if (colour === undefined) continue;
          const spot = { x: (2 * x) / width - 1, y: (2 * y) / height - 1 };
          const luck = { x: randomBetween(random, 0, 1), y: randomBetween(random, 0, 1) };
          const flight = fly(spot, luck, frame / frames);
          const shade = css(mix(colour, glow, flight.lit), flight.left);
          brush.dot(corner.x + x + flight.x, corner.y + y + flight.y, shade);
        }
      }
    }),
  );
}

export const burstOf = remembered((picture: Grid) => reelOf(picture, 'burst'));
export const dustOf = remembered((picture: Grid) => reelOf(picture, 'dust'));
