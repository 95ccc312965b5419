import { Announcer } from '../../../draw/canvas/announcer.ts';
import { bannerSprite } from '../../../draw/canvas/banner.ts';
import { progressOf } from '../../../draw/canvas/easing.ts';
import { Fade } from '../../../draw/canvas/fade.ts';
import type { Sprite } from '../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { CORAL, GREEN, INK } from '../../../draw/palette.ts';
import { ticksIn } from '../../../engine/time.ts';
import { sceneryOf } from '../look.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { BricksState } from '../rules/state.ts';
import { fieldOf, zoomOf } from './field.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { SKIES } from './sprites/sky.ts';

const FADE_IN_SECONDS = 0.5;
const FADE_OUT_TICKS = ticksIn(0.35);
/** As a share of the field's height: under the bricks, and over the paddle. */
const BANNER_HEIGHT = 0.61;

/** Banners, and the fade from one level to the next. */
export class AnnouncementLayer implements Layer {
  private readonly announcer = new Announcer();
  private readonly fade = new Fade();
  /** A view may begin paused, so it never begins dark. */
  private levelAge = Number.POSITIVE_INFINITY;

  constructor(state: BricksState) {
    if (state.outcome !== 'unfinished') return;
    if (state.phase === 'cleared') this.announcer.resume(clearedBanner(state));
    else if (!state.hasLaunched) this.announcer.resume(levelBanner(state));
  }

  step(state: BricksState, events: readonly BricksEvent[]): void {
    for (const event of events) {
      if (event.type === 'level-start') {
        this.levelAge = 0;
        this.announcer.announce(levelBanner(state));
      } else if (event.type === 'level-clear') {
        this.announcer.announce(clearedBanner(state));
      } else if (event.type === 'life-lost' && event.cause === 'ball' && event.lives > 0) {
        this.announcer.announce(
          bannerSprite('Ball lost', event.lives === 1 ? 'Last life' : `${event.lives} lives left`, CORAL),
        );
      } else if (event.type === 'launch') {
        // A banner never hides a ball in flight.
        this.announcer.dismiss();
      }
    }
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { phase, pauseTicks } = frame.state;
    this.announcer.advance(frame.elapsed);
    this.levelAge += frame.elapsed;
    const field = fieldOf(frame.state.config);
    const place = { x: field.width / 2, y: field.height * BANNER_HEIGHT };
    if (!frame.isPreview) this.announcer.draw(stamper, place, zoomOf(field), frame);
    const fadingOut = phase === 'cleared' ? progressOf(pauseTicks, FADE_OUT_TICKS, 0) : 0;
    stamper.wash(INK, this.fade.darkness(Math.max(fadingOut, 1 - this.levelAge / FADE_IN_SECONDS)));
  }
}

function levelBanner(state: BricksState): Sprite {
  const headline = state.ufo ? 'Boss battle' : `Level ${state.level + 1}`;
  return bannerSprite(headline, state.levels[state.level]?.name ?? '', SKIES[sceneryOf(state)].hue);
}

function clearedBanner({ score }: BricksState): Sprite {
  return bannerSprite('Cleared!', `Score ${score}`, GREEN);
}
