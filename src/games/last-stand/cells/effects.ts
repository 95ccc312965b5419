// The passing things that a view shows: debris, blasts, floating words.
import { type Steps, stepOf } from '../../../draw/cells/animation.ts';
import { drawBlast, type Fire } from '../../../draw/cells/blast.ts';
import type { Sprite } from '../../../draw/cells/dots.ts';
import { EffectLayers } from '../../../draw/cells/effect-layers.ts';
import type { Colour } from '../../../draw/colour.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import { mark, type Scene, stamp } from './scene.ts';
import { PAINTS } from './sprites/paints.ts';

/** From the back. All lie under the heroes and the enemy's fire, which nothing may hide. */
type Layer = 'banner' | 'ribbon' | 'debris' | 'blasts' | 'sparks' | 'words';

const MOST_PARTICLES = { banner: 1, ribbon: 1, debris: 18, blasts: 10, sparks: 12, words: 5 };
const BURST_FRAME_SECONDS = 0.11;
const SPARK_SECONDS = 0.15;
const LABEL_SECONDS = 0.8;
/** In units. It rises in one step, as each costs bytes. */
const LABEL_RISES = [100, 140] as const;
/** In units a second. */
const DEBRIS = { speed: { min: 180, max: 360 }, life: { min: 0.3, max: 0.5 }, gravity: 500, drag: 2 };
const CHIPS = ['▘', '▝', '▖', '▗'] as const;
/** A blast that reaches this far, in units, burns this long. Others take time by their size. */
const USUAL_BLAST = { reach: 70, seconds: 0.33 };
const WAVE = { seconds: 0.5, steps: 6 };

export class Effects extends EffectLayers<Scene, Layer> {
  constructor() {
    super(MOST_PARTICLES);
  }

  debris(from: Point, colour: Colour, count: number): void {
    this.emit('debris', from, { ...DEBRIS, count }, (scene, chip) => {
      if (!scene.reducedMotion) mark(scene, stepOf(CHIPS, chip.variety), chip, colour);
    });
  }

  /** `reach` is in units. With reduced motion, only its ring of smoke is seen. */
  blast(centre: Point, fire: Fire, reach: number, delay = 0): void {
    const paint = ({ surface, projection, reducedMotion }: Scene, progress: number): void => {
      const size = projection.dotsIn({ width: reach, height: reach });
      drawBlast(
        surface,
        { middle: projection.dotOf(centre), reach: size, fire },
        reducedMotion ? 1 : progress,
      );
    };
    this.hold('blasts', USUAL_BLAST.seconds * Math.sqrt(reach / USUAL_BLAST.reach), paint, delay);
  }

  /** With reduced motion, only its embers are seen. */
  burst(centre: Point, frames: Steps<Sprite>): void {
    this.hold('blasts', frames.length * BURST_FRAME_SECONDS, (scene, progress) => {
      stamp(scene, stepOf(frames, scene.reducedMotion ? 1 : progress), centre, PAINTS);
    });
  }

  spark(place: Point, char: string, colour: Colour): void {
    this.hold('sparks', SPARK_SECONDS, (scene) => {
      if (!scene.reducedMotion) mark(scene, char, place, colour);
    });
  }

  /** A ring that spreads to `reach`, in units. */
  wave(centre: Point, colour: Colour, reach: number): void {
    this.hold('blasts', WAVE.seconds, (scene, progress) => {
      if (scene.reducedMotion) return;
      const radius = (reach * Math.ceil(progress * WAVE.steps)) / WAVE.steps;
      const { width: dots } = scene.projection.dotsIn({ width: 2 * Math.PI * radius, height: 0 });
      for (let dot = 0; dot < dots; dot++) {
        const angle = (2 * Math.PI * dot) / dots;
        const place = { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
        const { x, y } = scene.projection.dotOf(place);
        scene.surface.dot(x, y, colour);
      }
    });
  }

  /** Words that float up from a place, kept whole within the surface. */
  label(from: Point, text: string, colour: Colour): void {
    this.hold('words', LABEL_SECONDS, ({ surface, projection, reducedMotion }, progress) => {
      const rise = stepOf(LABEL_RISES, reducedMotion ? 1 : progress);
      const { x, y } = projection.cellOf({ x: from.x, y: from.y - rise });
      const last = surface.width - text.length;
      if (x > surface.width || last < 0) return;
      surface.text(clamp(x - (text.length >> 1), 0, last), Math.max(0, y), text, colour);
    });
  }
}
