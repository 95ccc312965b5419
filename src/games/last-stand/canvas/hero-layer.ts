import { approach, idleSeconds, progressOf, pulse } from '../../../draw/canvas/easing.ts';
import { stampPuppet } from '../../../draw/canvas/puppet.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { Motion } from '../../../draw/motion.ts';
import { WHITE } from '../../../draw/palette.ts';
import { clamp, lerp } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { HERO_COLOURS } from '../look.ts';
import type { LastStandEvent } from '../rules/events.ts';
import { HERO_SPEED, MUZZLE_REACH } from '../rules/field.ts';
import type { EffectId, Hero, LastStandState } from '../rules/state.ts';
import { beatAt, type LastStandFrame, type Layer, type Panes } from './layer.ts';
import { flareSprite } from './sprites/bullets.ts';
import { heroPuppet } from './sprites/hero.ts';
import { BUBBLE, hitMarkSprite } from './sprites/marks.ts';

const LEAN_RATE = 11;
/** Diving tips the hero forward this much, beside flying ahead. */
const DIVE_LEAN = 0.4;
const RECOIL_TICKS = 8;
const BLINK = { hertz: 2.5, faintest: 0.3, steady: 0.6 };
const FLARE = { ahead: MUZZLE_REACH + 20, radius: 34 };
const BUBBLE_HERTZ = 0.8;

export class HeroLayer implements Layer {
  private readonly motion = new Motion();
  private readonly leans = new WeakMap<Hero, number>();

  step({ heroes }: LastStandState, events: readonly LastStandEvent[]): void {
    for (const event of events) {
      const returned = event.type === 'hero-return' && heroes[event.player];
      if (returned) this.motion.forget(returned);
    }
    this.motion.record(heroes);
  }

  draw({ field }: Panes, frame: LastStandFrame): void {
    for (const hero of frame.state.heroes) {
      if (hero.lives > 0) this.drawHero(field.stamper, frame, hero);
    }
  }

  private drawHero(stamper: Stamper, frame: LastStandFrame, hero: Hero): void {
    const place = this.motion.placeOf(hero, frame.blend);
    const colour = HERO_COLOURS[hero.player] ?? WHITE;
    const seconds = idleSeconds(frame);
    const gun = has(hero, 'piercing') ? 'beam' : hero.weapon;
    const recoil = progressOf(hero.ticksSinceFiring + frame.blend, RECOIL_TICKS, 0);
    const pose = { seat: hero.player, gun, beat: beatAt(seconds), lean: this.leanOf(hero, frame), recoil };
    stampPuppet(stamper, heroPuppet(pose), place, { opacity: opacityOf(hero, frame) });
    if (!frame.reducedMotion) {
      const flare = flareSprite(colour, FLARE.radius);
      stamper.stamp(flare, { x: place.x + FLARE.ahead, y: place.y }, { size: recoil });
    }
    if (hero.hasShield) stamper.stamp(BUBBLE, place, { opacity: lerp(1, 0.7, pulse(seconds, BUBBLE_HERTZ)) });
    stamper.stamp(hitMarkSprite(colour), place);
  }

  private leanOf(hero: Hero, { elapsed }: LastStandFrame): number {
    const effort = ((hero.vx + hero.vy * DIVE_LEAN) * TICKS_PER_SECOND) / HERO_SPEED;
    const lean = approach(this.leans.get(hero) ?? 0, clamp(effort, -1, 1), LEAN_RATE, elapsed);
    this.leans.set(hero, lean);
    return lean;
  }
}

function has({ timers }: Hero, effect: EffectId): boolean {
  return timers.some(({ id }) => id === effect);
}

function opacityOf(hero: Hero, { seconds, reducedMotion }: LastStandFrame): number {
  if (!has(hero, 'safety')) return 1;
  return reducedMotion ? BLINK.steady : lerp(BLINK.faintest, 1, pulse(seconds, BLINK.hertz));
}
