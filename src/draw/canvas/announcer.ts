import type { Point } from '../../engine/geometry.ts';
import { easeOut, progressOf } from './easing.ts';
import { type Sprite, scaled } from './sprite.ts';
import type { Sheet } from './stamper.ts';

const SECONDS = { shown: 2.4, fade: 0.25 };
const SLIDE = 90;

/** Shows one banner at a time: it slides in, stays a moment, and slides on. */
export class Announcer {
  private banner: Sprite | undefined;
  private age = 0;
  private lifetime = 0;

  announce(banner: Sprite, seconds = SECONDS.shown): void {
    this.banner = banner;
    this.age = 0;
    this.lifetime = seconds;
  }

  /** Shows a banner whole at once: for a view that begins, perhaps paused, after its moment. */
  resume(banner: Sprite, seconds = SECONDS.shown): void {
    this.announce(banner, seconds);
    this.age = SECONDS.fade;
  }

  /** Sends the banner away early. */
  dismiss(): void {
    this.lifetime = Math.min(this.lifetime, this.age + SECONDS.fade);
  }

  advance(seconds: number): void {
    this.age += seconds;
  }

  draw(sheet: Sheet, place: Point, scale: number, frame: { readonly reducedMotion: boolean }): void {
    if (!this.banner) return;
    const arrived = progressOf(this.age, 0, SECONDS.fade);
    const staying = progressOf(this.lifetime - this.age, 0, SECONDS.fade);
    const slide = frame.reducedMotion ? 0 : SLIDE * (easeOut(arrived) - easeOut(staying));
    sheet.stamp(
      scaled(this.banner, scale),
      { x: place.x + slide, y: place.y },
      { opacity: Math.min(arrived, staying) },
    );
  }
}
