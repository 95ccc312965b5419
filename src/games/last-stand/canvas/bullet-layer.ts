import { idleSeconds, progressOf } from '../../../draw/canvas/easing.ts';
import { turned } from '../../../draw/canvas/sprite.ts';
import type { Colour } from '../../../draw/colour.ts';
import { Motion } from '../../../draw/motion.ts';
import { WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { HERO_COLOURS } from '../look.ts';
import { FIELD, MUZZLE_REACH } from '../rules/field.ts';
import type { Bullet, LastStandState } from '../rules/state.ts';
import { BULLETS } from '../rules/weapons.ts';
import { beatAt, type LastStandFrame, type Layer, type Pane, type Panes, presenceOf } from './layer.ts';
import { BEAM, beamSprite, boltSprite, flareSprite, rocketSprite } from './sprites/bullets.ts';

const ANGLES = { bolt: 72, rocket: 32 };
const BEAM_FLARE = 70;
const BEAM_RADIUS = { least: 11, perDamage: 3 };
/** Bullets are too quick to fade in their own length, so they begin this far from the field's end. */
const FADE_DISTANCE = 110;

export class BulletLayer implements Layer {
  private readonly motion = new Motion();
  /** Where each beam left the gun: its tail must not show behind that. */
  private readonly sources = new WeakMap<Bullet, number>();

  step({ bullets, heroes }: LastStandState): void {
    this.motion.record(bullets);
    for (const bullet of bullets) {
      const hero = heroes[bullet.player];
      if (hero && !this.sources.has(bullet)) this.sources.set(bullet, hero.x + MUZZLE_REACH);
    }
  }

  draw({ field }: Panes, frame: LastStandFrame): void {
    const flicker = beatAt(idleSeconds(frame)) % 2;
    for (const bullet of frame.state.bullets) {
      const place = this.motion.placeOf(bullet, frame.blend);
      const colour = HERO_COLOURS[bullet.player] ?? WHITE;
      const row = BULLETS[bullet.kind];
      const opacity = presenceOf(place, row) * progressOf(FIELD.width - place.x, 0, FADE_DISTANCE);
      if (row.pierces) {
        this.drawBeam(field, bullet, place, colour, opacity);
        continue;
      }
      const heading = Math.atan2(bullet.vy, bullet.vx);
      const isRocket = bullet.kind === 'rocket';
      const sprite = isRocket ? rocketSprite(colour, flicker) : boltSprite(colour);
      const aimed = heading === 0 ? sprite : turned(sprite, heading, isRocket ? ANGLES.rocket : ANGLES.bolt);
      field.stamper.stamp(aimed, place, { opacity });
    }
  }

  private drawBeam(
    { stamper, shown }: Pane,
    bullet: Bullet,
    place: Point,
    colour: Colour,
    opacity: number,
  ): void {
    const sprite = beamSprite(colour, BEAM_RADIUS.least + BEAM_RADIUS.perDamage * bullet.damage);
    const source = this.sources.get(bullet) ?? place.x - BEAM.tail;
    const ahead = { ...shown, x: source, width: FIELD.width };
    stamper.within(ahead, () => stamper.stamp(sprite, place, { opacity }));
    // A flare hides the cut.
    const size = progressOf(place.x - source, BEAM.tail, 0);
    stamper.stamp(flareSprite(colour, BEAM_FLARE), { x: source, y: place.y }, { size, opacity });
  }
}
