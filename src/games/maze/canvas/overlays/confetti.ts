import type { Layers } from '../../../../draw/canvas/layers.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { TAU } from '../../../../draw/canvas/shapes.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { Particles, type Spray } from '../../../../draw/particles.ts';
import type { Point } from '../../../../engine/geometry.ts';

const COLOURS = [PIXEL.r, PIXEL.y, PIXEL.e, PIXEL.c, PIXEL.m, PIXEL.w];
const BURST: Spray = {
  count: 9,
  speed: { min: 60, max: 330 },
  life: { min: 1.2, max: 2 },
  gravity: 110,
  drag: 2.6,
};
const SECONDS_BETWEEN_BURSTS = 0.3;
const MOST_SCRAPS = 220;
/** A scrap's side in pixels, and how many times it turns over as it falls. */
const SCRAP = { side: 3, turns: 4 };

export class Confetti {
  private readonly scraps = new Particles<Colour>(MOST_SCRAPS);

  throw(from: Point, bursts: number): void {
    for (let burst = 0; burst < bursts; burst++) {
      const spray = { ...BURST, delay: burst * SECONDS_BETWEEN_BURSTS };
      for (const colour of COLOURS) this.scraps.emit(from, spray, colour);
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
