import type { Layers } from '../../../../draw/canvas/layers.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { TAU } from '../../../../draw/canvas/shapes.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { Particles, type Spray } from '../../../../draw/particles.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';

const COLOURS = [PIXEL.r, PIXEL.y, PIXEL.e, PIXEL.c, PIXEL.m, PIXEL.w];
const BURST: Spray = {
  count: 7,
  speed: { min: 60, max: 330 },
  life: { min: 1.2, max: 2 },
  gravity: 70,
  drag: 2.6,
};
const SECONDS_BETWEEN_BURSTS = 0.16;
/** Where the bursts of the last floor go off, in shares of the width and the height on show. */
const FIREWORKS = [
  [0.5, 0.3],
  [0.15, 0.4],
  [0.85, 0.35],
  [0.33, 0.15],
  [0.68, 0.55],
  [0.5, 0.2],
] as const;
const MOST_SCRAPS = 300;
/** A scrap's side in pixels, and how many times it turns over as it falls. */
const SCRAP = { side: 3, turns: 4 };

export class Confetti {
  private readonly scraps = new Particles<Colour>(MOST_SCRAPS);

  throw(from: Point, delay = 0): void {
    for (const colour of COLOURS) this.scraps.emit(from, { ...BURST, delay }, colour);
  }

  /** An exit is often in a corner, and the party must not be. */
  fill({ x, y, width, height }: Box): void {
    for (const [index, [across, down]] of FIREWORKS.entries()) {
      this.throw({ x: x + width * across, y: y + height * down }, (index + 1) * SECONDS_BETWEEN_BURSTS);
    }
  }

  draw({ field, frame }: Layers, elapsed: number): void {
    this.scraps.advance(elapsed);
    if (frame.reducedMotion) return;
    this.scraps.forEach(({ x, y, look, variety }, progress) => {
      const height = Math.ceil(SCRAP.side * Math.abs(Math.sin(TAU * (variety + progress * SCRAP.turns))));
      field.fill({ x, y, width: SCRAP.side - 1, height }, look, SCRAP.turns * (1 - progress));
    });
  }
}
