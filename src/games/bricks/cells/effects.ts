// The passing things that a view shows: debris, blasts, floating words.

import { stepOf } from '../../../draw/cells/animation.ts';
import { drawBlast, type Fire } from '../../../draw/cells/blast.ts';
import { EffectLayers } from '../../../draw/cells/effect-layers.ts';
import { centredText } from '../../../draw/cells/widgets.ts';
import { type Colour, shade } from '../../../draw/colour.ts';
import { INK } from '../../../draw/palette.ts';
import type { Spray } from '../../../draw/particles.ts';
import { clamp, type Point, type Size } from '../../../engine/geometry.ts';
import type { Scene } from './scene.ts';
import { interiorOf } from './walls.ts';

/**
 * From the back: behind the bricks; what the rules have removed but is still seen standing;
 * the one line of words by the paddle; over the bricks; over the walls.
 */
type Layer = 'back' | 'doomed' | 'caption' | 'field' | 'front';

const MOST_PARTICLES = { back: 40, caption: 1, doomed: 252, field: 64, front: 12 };
const BLAST_SECONDS = 0.36;
/** In board cells: a brick and its eight neighbours. */
const BLAST_REACH: Size = { width: 8, height: 2.2 };
const NEWS_SECONDS = 1.6;
/** Over the horizon, and under the host's prompt. */
const NEWS_RISE_ROWS = 2;
const UPWARDS = { min: -Math.PI / 2, max: -Math.PI / 2 };
const CHIPS = ['▘', '▝', '▖', '▗'] as const;

// Speeds are in board cells a second. Slow debris crosses few cells, and so costs few bytes.
const DEBRIS = { speed: { min: 4, max: 9 }, life: { min: 0.3, max: 0.55 }, gravity: 18, drag: 2 };
const LABEL = { count: 1, speed: { min: 2, max: 2 }, life: { min: 0.7, max: 0.7 }, heading: UPWARDS };

export class Effects extends EffectLayers<Scene, Layer> {
  constructor() {
    super(MOST_PARTICLES);
  }

  debris(from: Point, colour: Colour, spray: Pick<Spray, 'count'> & Partial<Spray>): void {
    this.emit('back', from, { ...DEBRIS, ...spray }, (scene, chip) => {
      if (scene.reducedMotion) return;
      const { x, y } = scene.projection.cellOf(chip);
      scene.surface.put(x, y, stepOf(CHIPS, chip.variety), shade(colour, 0.2));
    });
  }

  /** With reduced motion, only its ring of smoke is seen. */
  blast(centre: Point, fire: Fire, size: number, delay = 0): void {
    const seconds = BLAST_SECONDS * Math.sqrt(size);
    const paint = ({ surface, projection, reducedMotion }: Scene, progress: number): void => {
      const { across, down } = projection.scale;
      const reach = { width: BLAST_REACH.width * size * across, height: BLAST_REACH.height * size * down };
      drawBlast(surface, { middle: projection.dotOf(centre), reach, fire }, reducedMotion ? 1 : progress);
    };
    this.hold('field', seconds, paint, delay);
  }

  /** News of the whole field, in the air over the paddle. */
  announce(text: string, colour: Colour): void {
    this.hold('back', NEWS_SECONDS, ({ surface, projection }) => {
      centredText(surface, projection.horizon - NEWS_RISE_ROWS, ` »» ${text} «« `, INK, colour);
    });
  }

  /** Words that float up, kept whole between the walls and a preview's edges. */
  label(from: Point, text: string, colour: Colour, layer: Layer, delay = 0): void {
    this.emit(layer, from, { ...LABEL, delay }, (scene, place) => {
      const { x, y } = scene.projection.cellOf(scene.reducedMotion ? from : place);
      const interior = interiorOf(scene);
      const first = Math.max(interior.x, 0);
      const last = Math.min(interior.x + interior.width, scene.surface.width) - text.length;
      const isInView = x >= 0 && x < scene.surface.width && first <= last;
      if (isInView) scene.surface.text(clamp(x - (text.length >> 1), first, last), y, text, colour);
    });
  }
}
