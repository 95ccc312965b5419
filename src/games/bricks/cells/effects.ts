// The passing things that a view shows: debris, blasts, floating words. Each is a particle that paints itself.
import { type Colour, shade } from '../../../draw/colour.ts';
import { type Particle, Particles, type Spray } from '../../../draw/particles.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import { drawBlast, type Fire } from './blast.ts';
import { type Scene, stepOf } from './scene.ts';
import { interiorOf } from './walls.ts';

type Painter = (scene: Scene, particle: Readonly<Particle<Painter>>, progress: number) => void;

/**
 * From the back: behind the bricks; what the rules have removed but is still seen standing;
 * the one line of words by the paddle; over the bricks; over the walls.
 */
type Layer = 'back' | 'doomed' | 'caption' | 'field' | 'front';

const MOST_PARTICLES = { back: 40, caption: 1, doomed: 252, field: 64, front: 12 };
const BLAST_SECONDS = 0.36;
const UPWARDS = { min: -Math.PI / 2, max: -Math.PI / 2 };
const STILL = { min: 0, max: 0 };
const CHIPS = ['▘', '▝', '▖', '▗'] as const;

// Speeds are in board cells a second. Slow debris crosses few cells, and so costs few bytes.
const DEBRIS = { speed: { min: 4, max: 9 }, life: { min: 0.3, max: 0.55 }, gravity: 18, drag: 2 };
const LABEL = { count: 1, speed: { min: 2, max: 2 }, life: { min: 0.7, max: 0.7 }, heading: UPWARDS };

export class Effects {
  private readonly layers: Readonly<Record<Layer, Particles<Painter>>> = {
    back: new Particles(MOST_PARTICLES.back),
    caption: new Particles(MOST_PARTICLES.caption),
    doomed: new Particles(MOST_PARTICLES.doomed),
    field: new Particles(MOST_PARTICLES.field),
    front: new Particles(MOST_PARTICLES.front),
  };

  advance(seconds: number): void {
    for (const particles of Object.values(this.layers)) particles.advance(seconds);
  }

  draw(scene: Scene, layer: Layer): void {
    this.layers[layer].forEach((particle, progress) => {
      particle.look(scene, particle, progress);
    });
  }

  /** Something that stays where it is for a while. */
  hold(layer: Layer, seconds: number, paint: (scene: Scene, progress: number) => void, delay = 0): void {
    const spray: Spray = { count: 1, speed: STILL, life: { min: seconds, max: seconds }, delay };
    this.layers[layer].emit({ x: 0, y: 0 }, spray, (scene, _, progress) => paint(scene, progress));
  }

  debris(from: Point, colour: Colour, spray: Pick<Spray, 'count'> & Partial<Spray>): void {
    this.layers.back.emit(from, { ...DEBRIS, ...spray }, (scene, chip) => {
      if (scene.reducedMotion) return;
      const { x, y } = scene.projection.cellOf(chip);
      scene.surface.put(x, y, stepOf(CHIPS, chip.variety), shade(colour, 0.2));
    });
  }

  blast(centre: Point, fire: Fire, size: number, delay = 0): void {
    const seconds = BLAST_SECONDS * Math.sqrt(size);
    this.hold('field', seconds, (scene, progress) => drawBlast(scene, centre, progress, fire, size), delay);
  }

  /** Words that float up, kept whole between the walls and a preview's edges. */
  label(from: Point, text: string, colour: Colour, layer: Layer, delay = 0): void {
    this.layers[layer].emit(from, { ...LABEL, delay }, (scene, place) => {
      const { x, y } = scene.projection.cellOf(scene.reducedMotion ? from : place);
      const interior = interiorOf(scene);
      const first = Math.max(interior.x, 0);
      const last = Math.min(interior.x + interior.width, scene.surface.width) - text.length;
      const isInView = x >= 0 && x < scene.surface.width && first <= last;
      if (isInView) scene.surface.text(clamp(x - (text.length >> 1), first, last), y, text, colour);
    });
  }
}
