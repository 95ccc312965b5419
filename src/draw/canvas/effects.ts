// What a hit throws off. Lengths suit art in which an actor is some tens of units across.
import { lerp, type Point } from '../../engine/geometry.ts';
import type { Colour } from '../colour.ts';
import { lasting, type Particle, Particles, type Spray } from '../particles.ts';
import { remembered } from '../remembered.ts';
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
import { type Sprite, turning } from './sprite.ts';
import type { Sheet } from './stamper.ts';

type Look = (sheet: Sheet, particle: Readonly<Particle<Look>>, progress: number) => void;

/** Where an effect happens, and how many seconds from now. */
export interface Cue extends Readonly<Point> {
  readonly delay?: number;
}

const DEBRIS = { speed: { min: 50, max: 270 }, life: { min: 0.5, max: 0.95 }, gravity: 620, drag: 1.2 };
const SPARKS = { speed: { min: 160, max: 520 }, life: { min: 0.18, max: 0.42 }, drag: 3.5 };
const SMOKE = { life: { min: 0.45, max: 0.75 }, gravity: -60, drag: 4 };
const RISING = { count: 1, speed: { min: 70, max: 70 }, heading: { min: -TAU / 4, max: -TAU / 4 }, drag: 3 };

const SECONDS = { glint: 0.16, sparkle: 0.22, blast: 0.36, shockwave: 0.45, words: 1 };
const LIMITS = { fragments: 150, embers: 70, flares: 36, reels: 16, words: 16, captions: 1 };
const SHARD_ANGLES = 12;
const SPARK_ANGLES = 24;
const BLAST_SHAPES = 3;
const PUFFS = 9;

type Turning = ReturnType<typeof turning>;

const shardsOf = remembered((colour: Colour) => ({
  small: turning(shardSprite(colour, 0.6), SHARD_ANGLES),
  large: turning(shardSprite(colour, 1.1), SHARD_ANGLES),
}));
const sparkOf = remembered((colour: Colour) => turning(sparkSprite(colour), SPARK_ANGLES));

/** Full strength until `start`, and then down to nothing. */
function fadeFrom(start: number, progress: number): number {
  return 1 - progressOf(progress, start, 1);
}

export class Effects {
  // Apart, so that a shower of debris never pushes out a blast or a score.
  private readonly fragments = new Particles<Look>(LIMITS.fragments);
  private readonly embers = new Particles<Look>(LIMITS.embers);
  private readonly flares = new Particles<Look>(LIMITS.flares);
  private readonly reels = new Particles<readonly Sprite[]>(LIMITS.reels);
  private readonly words = new Particles<Look>(LIMITS.words);
  private readonly captions = new Particles<Look>(LIMITS.captions);
  private readonly lively = [this.fragments, this.embers, this.flares];
  private readonly quiet = [this.words, this.captions];

  debris(cue: Cue, colour: Colour, count: number): void {
    const { small, large } = shardsOf(colour);
    this.tumble(cue, { ...DEBRIS, count }, small, large);
  }

  /** Throws off pieces of two sizes, which tumble as they fall. */
  scatter(cue: Cue, spray: Spray, small: Sprite, large: Sprite): void {
    this.tumble(cue, spray, turning(small, SHARD_ANGLES), turning(large, SHARD_ANGLES));
  }

  private tumble(cue: Cue, spray: Spray, small: Turning, large: Turning): void {
    emit(this.fragments, cue, spray, (sheet, shard, progress) => {
      const spin = TAU * shard.variety * (1 + 3 * shard.age);
      const sprite = shard.variety < 0.5 ? large(spin) : small(spin);
      sheet.stamp(sprite, shard, { opacity: fadeFrom(0.6, progress) });
    });
  }

  sparks(cue: Cue, colour: Colour, count: number): void {
    const sparkAt = sparkOf(colour);
    emit(this.embers, cue, { ...SPARKS, count }, (sheet, spark, progress) => {
      const heading = Math.atan2(spark.velocity.y, spark.velocity.x) + TAU;
      sheet.stamp(sparkAt(heading), spark, { opacity: fadeFrom(0.4, progress) });
    });
  }

  /** It billows out to about the radius. */
  private smoke(cue: Cue, colour: Colour, radius: number): void {
    const small = puffSprite(colour, radius * 0.24);
    const large = puffSprite(colour, radius * 0.36);
    const speed = { min: radius * SMOKE.drag * 0.7, max: radius * SMOKE.drag * 1.1 };
    emit(this.fragments, cue, { ...SMOKE, speed, count: PUFFS }, (sheet, puff, progress) => {
      sheet.stamp(puff.variety < 0.5 ? large : small, puff, { opacity: fadeFrom(0.3, progress) });
    });
  }

  /** Shows a sprite for an instant, such as the white shape of what was struck. */
  glint(cue: Cue, sprite: Sprite, opacity: number): void {
    emit(this.flares, cue, lasting(SECONDS.glint), (sheet, place, progress) => {
      sheet.stamp(sprite, place, { opacity: opacity * (1 - progress) });
    });
  }

  sparkle(cue: Cue, colour: Colour, size: number): void {
    this.pop(cue, sparkleSprite(colour, size));
  }

  /** Shows a sprite that shrinks away while still bright. */
  pop(cue: Cue, sprite: Sprite): void {
    emit(this.flares, cue, lasting(SECONDS.sparkle), (sheet, place, progress) => {
      sheet.stamp(sprite, place, { size: 1 - progress * progress });
    });
  }

  shockwave(cue: Cue, colour: Colour, radius: number): void {
    const sprite = shockwaveSprite(colour, radius);
    emit(this.flares, cue, lasting(SECONDS.shockwave), (sheet, place, progress) => {
      sheet.stamp(sprite, place, { size: lerp(0.2, 1, easeOut(progress)), opacity: 1 - progress });
    });
  }

  /** A fireball, in its smoke, sparks and shockwave. */
  explosion(cue: Cue, colour: Colour, radius: number): void {
    this.smoke(cue, colour, radius);
    this.sparks(cue, colour, Math.round(radius / 5));
    this.shockwave(cue, colour, radius * 1.7);
    emit(this.flares, cue, lasting(SECONDS.blast), (sheet, blast, progress) => {
      const sprite = blastSprite(colour, radius, Math.floor(blast.variety * BLAST_SHAPES));
      // It collapses while still bright: fire that fades turns muddy.
      const size =
        lerp(0.4, 1, easeOut(progressOf(progress, 0, 0.3))) * (1 - progressOf(progress, 0.5, 1) ** 2);
      sheet.stamp(sprite, blast, { size });
    });
  }

  /** Shows drawings one after another. Reduced motion shows only the last, fading. */
  flipbook(cue: Cue, drawings: readonly Sprite[], seconds: number): void {
    this.reels.emit(cue, { ...lasting(seconds), delay: cue.delay }, drawings);
  }

  /** Points or a word, which rise a little and fade. Reduced motion keeps only these and captions. */
  float(cue: Cue, sprite: Sprite): void {
    emitRising(this.words, cue, sprite);
  }

  /** Floats in place of the last caption, so that two never print over each other. */
  caption(cue: Cue, sprite: Sprite): void {
    emitRising(this.captions, cue, sprite);
  }

  advance(seconds: number): void {
    for (const particles of [this.reels, ...this.lively, ...this.quiet]) particles.advance(seconds);
  }

  draw(sheet: Sheet, frame: { readonly reducedMotion: boolean }): void {
    this.reels.forEach((reel, progress) => {
      const drawing = reel.look.at(frame.reducedMotion ? -1 : Math.floor(progress * reel.look.length));
      if (drawing) sheet.stamp(drawing, reel, { opacity: fadeFrom(0.75, progress) });
    });
    for (const particles of frame.reducedMotion ? this.quiet : [...this.lively, ...this.quiet]) {
      particles.forEach((particle, progress) => {
        particle.look(sheet, particle, progress);
      });
    }
  }
}

function emitRising(particles: Particles<Look>, cue: Cue, sprite: Sprite): void {
  emit(particles, cue, { ...lasting(SECONDS.words), ...RISING }, (sheet, place, progress) => {
    sheet.stamp(sprite, place, { opacity: fadeFrom(0.7, progress) });
  });
}

function emit(particles: Particles<Look>, cue: Cue, spray: Spray, look: Look): void {
  particles.emit(cue, { ...spray, delay: cue.delay }, look);
}
