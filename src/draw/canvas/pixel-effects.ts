// What happens for a moment and is gone. Lengths are in the pixels of the world, and times in seconds.

import { contains, type Point } from '../../engine/geometry.ts';
import { type Colour, css, tint } from '../colour.ts';
import { lasting, type Particle, Particles, type Spray } from '../particles.ts';
import { grown } from './areas.ts';
import { easeOut, progressOf } from './easing.ts';
import { Flash } from './flash.ts';
import { type Layers, shifted } from './layers.ts';
import { PixelBrush } from './pixel-brush.ts';
import { ballSprite, hitOf, speckSprite } from './pixel-marks.ts';
import { PIXEL } from './pixel-palette.ts';
import { Shake } from './shake.ts';
import type { Sprite } from './sprite.ts';

type Look<Stage> = (layers: Stage, particle: Readonly<Particle<Look<Stage>>>, progress: number) => void;

interface Word {
  readonly sprite: Sprite;
  readonly owner: number | undefined;
}

/** Where an effect happens, and how many seconds from now. */
export interface Cue extends Readonly<Point> {
  readonly delay?: number;
}

const LIMITS = { specks: 130, shapes: 90, remains: 200, words: 24 };
const SPARKS = { speed: { min: 40, max: 130 }, life: { min: 0.15, max: 0.4 }, drag: 5 };
const PUFFS = { speed: { min: 35, max: 85 }, life: { min: 0.3, max: 0.55 }, drag: 5, gravity: -30 };
const FLAMES = { speed: { min: 5, max: 25 }, life: { min: 0.3, max: 0.6 }, gravity: -170 };
const FLAME_COLOURS = [PIXEL.Y, PIXEL.y, PIXEL.o, PIXEL.r, PIXEL.R];
const SECONDS = { hit: 0.14, glare: 0.45 };
const CULL_MARGIN = 48;
const WORD_RISE = 10;

/** `Stage` is what a game's own looks are given to draw with. */
export class PixelEffects<Stage extends Layers = Layers> {
  readonly shake = new Shake();
  private readonly flash = new Flash(SECONDS.glare);
  private glow = { colour: 0, opacity: 0 };
  // Apart, so that a shower of sparks never pushes out a number.
  private readonly remains = new Particles<Look<Stage>>(LIMITS.remains);
  private readonly shapes = new Particles<Look<Stage>>(LIMITS.shapes);
  private readonly specks = new Particles<Look<Stage>>(LIMITS.specks);
  private readonly words = new Particles<Word>(LIMITS.words);
  private readonly pools = [this.remains, this.shapes, this.specks];

  sparks(cue: Cue, colour: Colour, count: number): void {
    const [large, small] = [speckSprite(tint(colour, 0.4), 2), speckSprite(colour, 1)];
    this.spray(cue, { ...SPARKS, count }, (progress) => (progress < 0.35 ? large : small));
  }

  puffs(cue: Cue, colour: Colour, count: number, radius = 3): void {
    this.spray(cue, { ...PUFFS, count }, (progress) => ballSprite(colour, radius * (1 - progress)));
  }

  flames(cue: Cue, count: number, radius = 4): void {
    this.spray(cue, { ...FLAMES, count }, (progress) => {
      const colour = FLAME_COLOURS[Math.floor(progress * FLAME_COLOURS.length)] ?? PIXEL.R;
      return ballSprite(colour, radius * (1 - progress));
    });
  }

  hit(cue: Cue, colour: Colour): void {
    const reel = hitOf(colour);
    this.show(cue, SECONDS.hit, ({ field }, place, progress) => {
      const sprite = reel[Math.floor(progress * reel.length)];
      if (sprite) field.stamp(sprite, place);
    });
  }

  /** Plays a reel once. During the cue's delay it shows the first frame, so a victim stands until its turn. */
  play({ x, y, delay = 0 }: Cue, reel: readonly Sprite[], seconds: number): void {
    this.remains.emit({ x, y }, lasting(delay + seconds), (layers, particle) => {
      const sprite = reel[Math.floor(progressOf(particle.age, delay, delay + seconds) * reel.length)];
      if (sprite && contains(grown(layers.shown, CULL_MARGIN), particle))
        layers.field.stamp(sprite, particle);
    });
  }

  /** A ring that spreads to the radius. */
  ring(cue: Cue, colour: Colour, radius: number, seconds = 0.35): void {
    this.show(cue, seconds, ({ field }, { x, y }, progress) => {
      const reach = Math.round(radius * (0.15 + 0.85 * easeOut(progress)));
      const thickness = Math.ceil((1 - progress) * Math.sqrt(radius) * 0.6);
      const shade = css(colour, Math.min(0.9, 2.5 * (1 - progress)));
      field.paint(({ context }) =>
        new PixelBrush(context).ring(x, Math.round(y), reach, reach, shade, thickness),
      );
    });
  }

  /** A number, a word or an icon that rises and fades. Of those with one `owner`, only the newest shows. */
  float(cue: Cue, sprite: Sprite, seconds: number, owner?: number): void {
    this.words.emit(cue, lasting(seconds), { sprite, owner });
  }

  /** For an effect with a look of its own. */
  show(cue: Cue, seconds: number, look: Look<Stage>): void {
    this.shapes.emit(cue, { ...lasting(seconds), delay: cue.delay ?? 0 }, look);
  }

  /** Lights up the whole field. */
  glare(colour: Colour, opacity: number): void {
    this.glow = { colour, opacity };
    this.flash.trigger();
  }

  advance(seconds: number): void {
    for (const moving of [...this.pools, this.words, this.shake, this.flash]) moving.advance(seconds);
  }

  draw(layers: Stage): void {
    for (const pool of this.pools) {
      if (pool === this.specks && layers.frame.reducedMotion) continue;
      pool.forEach((particle, progress) => {
        particle.look(layers, particle, progress);
      });
    }
    this.drawWords(layers);
    layers.field.wash(this.glow.colour, this.glow.opacity * this.flash.brightness(layers.frame) ** 2);
  }

  private drawWords({ field, frame }: Layers): void {
    const newest = new Map<number | Word, readonly [Particle<Word>, number]>();
    this.words.forEach((word, progress) => {
      newest.set(word.look.owner ?? word.look, [word, progress]);
    });
    for (const [word, progress] of newest.values()) {
      const risen = WORD_RISE * (frame.reducedMotion ? 1 : easeOut(progress));
      field.stamp(word.look.sprite, shifted(word, 0, -risen), { opacity: progressOf(progress, 1, 0.7) });
    }
  }

  private spray(cue: Cue, spray: Spray, spriteAt: (progress: number) => Sprite): void {
    this.specks.emit(cue, { ...spray, delay: cue.delay ?? 0 }, ({ field }, speck, progress) =>
      field.stamp(spriteAt(progress), speck),
    );
  }
}
