// The passing things that a view shows: sparks, blasts, rings, floating words. Lengths are in pixels.
import { stepOf } from '../../../draw/cells/animation.ts';
import { drawBlast, type Fire } from '../../../draw/cells/blast.ts';
import { EffectLayers } from '../../../draw/cells/effect-layers.ts';
import type { Colour } from '../../../draw/colour.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { drawRing } from './shapes.ts';
import { mark, type Stage } from './stage.ts';

/** From the back. */
type Layer = 'rings' | 'ghosts' | 'blasts' | 'debris' | 'sparks' | 'words' | 'flash' | 'title' | 'ribbon';

const MOST_PARTICLES: Readonly<Record<Layer, number>> = {
  rings: 6,
  ghosts: 30,
  blasts: 8,
  debris: 40,
  sparks: 8,
  words: 3,
  flash: 1,
  title: 1,
  ribbon: 1,
};
const SECONDS = { spark: 0.12, blast: 0.3, label: 0.7, ring: 0.45 };
/** It rises in one step, as each costs bytes. */
const LABEL_RISES = [24, 32] as const;
const DEBRIS = { speed: { min: 30, max: 70 }, life: { min: 0.3, max: 0.55 }, drag: 3 };
const RING_STEPS = 5;

export class Effects extends EffectLayers<Stage, Layer> {
  constructor() {
    super(MOST_PARTICLES);
  }

  debris(from: Point, colour: Colour, count: number, char = '▘'): void {
    this.emit('debris', from, { ...DEBRIS, count }, (stage, chip) => {
      if (!stage.reducedMotion) mark(stage, char, chip, colour);
    });
  }

  /** With reduced motion, only its ring of smoke is seen. */
  blast(centre: Point, fire: Fire, radius: number, delay = 0): void {
    const paint = ({ surface, projection, reducedMotion }: Stage, progress: number): void => {
      const dots = radius * projection.dotsPerPixel;
      const blast = { middle: projection.dotOf(centre), reach: { width: dots, height: dots }, fire };
      drawBlast(surface, blast, reducedMotion ? 1 : progress);
    };
    this.hold('blasts', SECONDS.blast, paint, delay);
  }

  spark(place: Point, char: string, colour: Colour): void {
    this.hold('sparks', SECONDS.spark, (stage) => {
      if (!stage.reducedMotion) mark(stage, char, place, colour);
    });
  }

  /** It spreads or closes between two radii. */
  ring(centre: Point, colour: Colour, [from, to]: readonly [number, number], delay = 0): void {
    const paint = (stage: Stage, progress: number): void => {
      const radius = lerp(from, to, Math.ceil(progress * RING_STEPS) / RING_STEPS);
      if (!stage.reducedMotion) drawRing(stage, { centre, radius }, colour);
    };
    this.hold('rings', SECONDS.ring, paint, delay);
  }

  /** Words that float up from a place. */
  label(from: Point, text: string, ink: Colour, paper?: Colour): void {
    this.hold('words', SECONDS.label, (stage, progress) => {
      const rise = stepOf(LABEL_RISES, stage.reducedMotion ? 1 : progress);
      mark(stage, text, { x: from.x, y: from.y - rise }, ink, paper);
    });
  }
}
