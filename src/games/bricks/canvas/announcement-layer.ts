import { bannerSprite } from '../../../draw/canvas/banner.ts';
import { easeOut, progressOf } from '../../../draw/canvas/easing.ts';
import { type Sprite, scaled } from '../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { CORAL, GREEN, INK } from '../../../draw/palette.ts';
import { ticksIn } from '../../../engine/time.ts';
import { sceneryOf } from '../look.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { BricksState } from '../rules/state.ts';
import { fieldOf, zoomOf } from './field.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { SKIES } from './sprites/sky.ts';

const SECONDS = { banner: 2.4, bannerFade: 0.25, levelFade: 0.5 };
const FADE_OUT_TICKS = ticksIn(0.35);
/** As a share of the field's height: under the bricks, and over the paddle. */
const BANNER_HEIGHT = 0.61;
const BANNER_SLIDE = 90;

/** Banners, and the fade from one level to the next. */
export class AnnouncementLayer implements Layer {
  private banner: Sprite | undefined;
  private bannerAge = 0;
  private bannerSeconds = SECONDS.banner;
  /** A view may begin paused, so it never begins dark. */
  private levelAge = Number.POSITIVE_INFINITY;

  constructor(state: BricksState) {
    if (!state.hasLaunched) this.announce(levelBanner(state));
  }

  step(state: BricksState, events: readonly BricksEvent[]): void {
    for (const event of events) {
      if (event.type === 'level-start') {
        this.levelAge = 0;
        this.announce(levelBanner(state));
      } else if (event.type === 'level-clear') {
        this.announce(bannerSprite('Cleared!', `Score ${state.score}`, GREEN));
      } else if (event.type === 'life-lost' && event.cause === 'ball' && event.lives > 0) {
        this.announce(
          bannerSprite('Ball lost', event.lives === 1 ? 'Last life' : `${event.lives} lives left`, CORAL),
        );
      } else if (event.type === 'launch') {
        // A banner never hides a ball in flight.
        this.bannerSeconds = Math.min(this.bannerSeconds, this.bannerAge + SECONDS.bannerFade);
      }
    }
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { phase, pauseTicks } = frame.state;
    this.bannerAge += frame.elapsed;
    this.levelAge += frame.elapsed;
    if (this.banner && !frame.isPreview) this.drawBanner(stamper, frame, this.banner);
    const fadingOut = phase === 'cleared' ? progressOf(pauseTicks, FADE_OUT_TICKS, 0) : 0;
    stamper.wash(INK, Math.max(fadingOut, 1 - this.levelAge / SECONDS.levelFade));
  }

  private announce(banner: Sprite): void {
    this.banner = banner;
    this.bannerAge = 0;
    this.bannerSeconds = SECONDS.banner;
  }

  private drawBanner(stamper: Stamper, frame: BricksFrame, banner: Sprite): void {
    const field = fieldOf(frame.state.config);
    const arrived = progressOf(this.bannerAge, 0, SECONDS.bannerFade);
    const staying = progressOf(this.bannerSeconds - this.bannerAge, 0, SECONDS.bannerFade);
    const slide = frame.reducedMotion ? 0 : BANNER_SLIDE * (easeOut(arrived) - easeOut(staying));
    const place = { x: field.width / 2 + slide, y: field.height * BANNER_HEIGHT };
    stamper.stamp(scaled(banner, zoomOf(field)), place, { opacity: Math.min(arrived, staying) });
  }
}

function levelBanner(state: BricksState): Sprite {
  const headline = state.ufo ? 'Boss battle' : `Level ${state.level + 1}`;
  return bannerSprite(headline, state.levels[state.level]?.name ?? '', SKIES[sceneryOf(state)].hue);
}
