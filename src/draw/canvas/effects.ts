// What a hit throws off. Lengths suit art in which an actor is some tens of units across.
import { lerp, type Point } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import { type Particle, Particles, type Spray } from '../particles.ts';
import { easeOut, progressOf } from './easing.ts';
import {
  blastSprite,
  puffSprite,
  shardSprite,
  shockwaveSprite,
  sparkleSprite,
  sparkSprite,
} from './effect-sprites.ts';
import { TAU } from './shapes.ts';
import { type Sprite, turned } from './sprite.ts';
import type { Stamper } from './stamper.ts';

type Look = (stamper: Stamper, particle: Readonly<Particle<Look>>, progress: number) => void;

/** Where an effect happens, and how many seconds from now. */
export interface Cue extends Readonly<Point> {
  readonly delay?: number;
}

const DEBRIS = { speed: { min: 50, max: 270 }, life: { min: 0.5, max: 0.95 }, gravity: 620, drag: 1.2 };
const SPARKS = { speed: { min: 160, max: 520 }, life: { min: 0.18, max: 0.42 }, drag: 3.5 };
const SMOKE = { speed: { min: 110, max: 210 }, life: { min: 0.45, max: 0.75 }, gravity: -60, drag: 4 };
const RISING = { count: 1, speed: { min: 70, max: 70 }, heading: { min: -TAU / 4, max: -TAU / 4 }, drag: 3 };

const SECONDS = { sparkle: 0.22, blast: 0.36, shockwave: 0.45, words: 1 };
const LIMITS = { fragments: 320, flares: 48, words: 24 };
const SHARD_ANGLES = 12;
const SPARK_ANGLES = 24;
const BLAST_SHAPES = 3;

function lasting(seconds: number): Spray {
  return { count: 1, speed: { min: 0, max: 0 }, life: { min: seconds, max: seconds } };
}

/** Full strength until `start`, and then down to nothing. */
function fadeFrom(start: number, progress: number): number {
  return 1 - progressOf(progress, start, 1);
}

export class Effects {
  // Apart, so that a shower of debris never pushes out a blast or a score.
  private readonly fragments = new Particles<Look>(LIMITS.fragments);
  private readonly flares = new Particles<Look>(LIMITS.flares);
  private readonly words = new Particles<Look>(LIMITS.words);

  debris(cue: Cue, colour: Colour, count: number): void {
    const small = shardSprite(colour, 0.6);
    const large = shardSprite(colour, 1.1);
    emit(this.fragments, cue, { ...DEBRIS, count }, (stamper, shard, progress) => {
      const spin = TAU * shard.variety * (1 + 3 * shard.age);
      const sprite = turned(shard.variety < 0.5 ? large : small, spin, SHARD_ANGLES);
      stamper.stamp(sprite, shard, { opacity: fadeFrom(0.6, progress) });
    });
  }

  sparks(cue: Cue, colour: Colour, count: number): void {
    const sprite = sparkSprite(colour);
    emit(this.fragments, cue, { ...SPARKS, count }, (stamper, spark, progress) => {
      const heading = Math.atan2(spark.velocity.y, spark.velocity.x) + TAU;
      stamper.stamp(turned(sprite, heading, SPARK_ANGLES), spark, { opacity: fadeFrom(0.4, progress) });
    });
  }

  smoke(cue: Cue, colour: Colour, count: number): void {
    const small = puffSprite(colour, 13);
    const large = puffSprite(colour, 20);
    emit(this.fragments, cue, { ...SMOKE, count }, (stamper, puff, progress) => {
      stamper.stamp(puff.variety < 0.5 ? large : small, puff, { opacity: fadeFrom(0.3, progress) });
    });
  }

  sparkle(cue: Cue, colour: Colour, size: number): void {
    const sprite = sparkleSprite(colour, size);
    emit(this.flares, cue, lasting(SECONDS.sparkle), (stamper, place, progress) => {
      stamper.stamp(sprite, place, { size: 1 - progress * progress });
    });
  }

  shockwave(cue: Cue, colour: Colour, radius: number): void {
    const sprite = shockwaveSprite(colour, radius);
    emit(this.flares, cue, lasting(SECONDS.shockwave), (stamper, place, progress) => {
      stamper.stamp(sprite, place, { size: lerp(0.2, 1, easeOut(progress)), opacity: 1 - progress });
    });
  }

  /** A fireball, in its smoke, sparks and shockwave. */
  explosion(cue: Cue, colour: Colour, radius: number): void {
    this.smoke(cue, colour, Math.round(radius / 7));
    this.sparks(cue, colour, Math.round(radius / 5));
    this.shockwave(cue, colour, radius * 1.7);
    emit(this.flares, cue, lasting(SECONDS.blast), (stamper, blast, progress) => {
      const sprite = blastSprite(colour, radius, Math.floor(blast.variety * BLAST_SHAPES));
      const size = lerp(0.4, 1, easeOut(progressOf(progress, 0, 0.35)));
      stamper.stamp(sprite, blast, { size, opacity: fadeFrom(0.55, progress) });
    });
  }

  /** Points or a callout, which rises a little and fades. It is all that reduced motion keeps. */
  float(cue: Cue, sprite: Sprite): void {
    emit(this.words, cue, { ...lasting(SECONDS.words), ...RISING }, (stamper, place, progress) => {
      stamper.stamp(sprite, place, { opacity: fadeFrom(0.7, progress) });
    });
  }

  advance(seconds: number): void {
    for (const particles of [this.fragments, this.flares, this.words]) particles.advance(seconds);
  }

  draw(stamper: Stamper, frame: { readonly reducedMotion: boolean }): void {
    const shown = frame.reducedMotion ? [this.words] : [this.fragments, this.flares, this.words];
    for (const particles of shown) {
      particles.forEach((particle, progress) => {
        particle.look(stamper, particle, progress);
      });
    }
  }
}

function emit(particles: Particles<Look>, cue: Cue, spray: Spray, look: Look): void {
  particles.emit(cue, { ...spray, delay: cue.delay }, look);
}
