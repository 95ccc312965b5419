import { Announcer } from '../../../draw/canvas/announcer.ts';
import { bannerSprite } from '../../../draw/canvas/banner.ts';
import { progressOf } from '../../../draw/canvas/easing.ts';
import { Fade } from '../../../draw/canvas/fade.ts';
import type { Sprite } from '../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { CORAL, GREEN, INK } from '../../../draw/palette.ts';
import { ticksIn } from '../../../engine/time.ts';
import { sceneryOf } from '../look.ts';
import { WORLDS } from '../rules/campaign/index.ts';
import type { BricksEvent, LifeLoss } from '../rules/events.ts';
import { levelOf, titleOf } from '../rules/levels.ts';
import type { BricksState } from '../rules/state.ts';
import { fieldOf, ROW, zoomOf } from './field.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { levelCardSprite, levelStripSprite } from './sprites/signs.ts';
import { SKIES } from './sprites/sky.ts';

const FADE_IN_SECONDS = 0.5;
const FADE_OUT_TICKS = ticksIn(0.35);
/** As a share of the field's height: under the bricks, and over the page's prompt. */
const BANNER_HEIGHT = 0.61;
/** A wall that is deeper than this, in rows, would lie under its level's card. */
const DEEPEST_ABOVE_CARD = 13;
/** A strip stands between a set's grid and the paddle, under the page's prompt. */
const STRIP_ROWS_OVER_PADDLE = 1.95;

/** A bomb has no banner, for play goes on. */
const LOSSES: Readonly<Partial<Record<LifeLoss, string>>> = { ball: 'Ball lost', overrun: 'Overrun' };

/** Banners, and the fade from one level to the next. */
export class AnnouncementLayer implements Layer {
  private readonly announcer = new Announcer();
  private readonly stripAnnouncer = new Announcer();
  private readonly fade = new Fade();
  /** A view may begin paused, so it never begins dark. */
  private levelAge = Number.POSITIVE_INFINITY;

  constructor(state: BricksState) {
    if (state.outcome !== 'unfinished') return;
    if (state.phase === 'cleared') this.announcer.resume(clearedBanner(state));
    else if (!state.hasLaunched)
      this.announcerOf(state).resume(levelBanner(state), levelBannerSeconds(state));
  }

  private announcerOf(state: BricksState): Announcer {
    return isCramped(state) ? this.stripAnnouncer : this.announcer;
  }

  step(state: BricksState, events: readonly BricksEvent[]): void {
    for (const event of events) {
      if (event.type === 'level-start') {
        this.levelAge = 0;
        this.dismiss();
        this.announcerOf(state).announce(levelBanner(state), levelBannerSeconds(state));
      } else if (event.type === 'level-clear') {
        this.announcer.announce(clearedBanner(state));
      } else if (event.type === 'life-lost' && event.lives > 0) {
        const headline = LOSSES[event.cause];
        const left = event.lives === 1 ? 'Last life' : `${event.lives} lives left`;
        if (headline) this.announcer.announce(bannerSprite(headline, left, CORAL));
      } else if (event.type === 'launch') {
        // A banner never hides a ball in flight.
        this.dismiss();
      }
    }
  }

  private dismiss(): void {
    this.announcer.dismiss();
    this.stripAnnouncer.dismiss();
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { phase, pauseTicks, ending, paddle } = frame.state;
    this.announcer.advance(frame.elapsed);
    this.stripAnnouncer.advance(frame.elapsed);
    this.levelAge += frame.elapsed;
    const field = fieldOf(frame.state.config);
    const place = { x: field.width / 2, y: field.height * BANNER_HEIGHT };
    if (!frame.isPreview) {
      const stripPlace = { x: place.x, y: (paddle.y - STRIP_ROWS_OVER_PADDLE) * ROW };
      this.announcer.draw(stamper, place, zoomOf(field), frame);
      this.stripAnnouncer.draw(stamper, stripPlace, zoomOf(field), frame);
    }
    const fadingOut = phase === 'cleared' && !ending ? progressOf(pauseTicks, FADE_OUT_TICKS, 0) : 0;
    stamper.wash(INK, this.fade.darkness(Math.max(fadingOut, 1 - this.levelAge / FADE_IN_SECONDS)));
  }
}

/** Many of a set's levels are pictures that fill the field. */
function isCramped({ mode, wall }: BricksState): boolean {
  return mode === 'set' && wall.depth > DEEPEST_ABOVE_CARD;
}

/** A hint waits to be read, and a strip is in nobody's way. */
function levelBannerSeconds(state: BricksState): number | undefined {
  return levelOf(state).hint || isCramped(state) ? Number.POSITIVE_INFINITY : undefined;
}

function levelBanner(state: BricksState): Sprite {
  const { name, author, hint } = levelOf(state);
  const { hue } = SKIES[sceneryOf(state)];
  if (state.mode === 'classic') return bannerSprite(headingOf(state), name, hue);
  const credit = author?.trim() ? `by ${author}` : '';
  const spriteOf = isCramped(state) ? levelStripSprite : levelCardSprite;
  return spriteOf({ heading: headingOf(state), name, note: hint ?? credit }, hue);
}

function headingOf(state: BricksState): string {
  if (state.ufo || state.boss) return 'Boss battle';
  if (state.feed) return 'Wave 1';
  const { world } = levelOf(state);
  return world ? `${WORLDS[world - 1]?.name} · ${titleOf(state)}` : titleOf(state);
}

function clearedBanner({ score, canMoveOn, wall }: BricksState): Sprite {
  return bannerSprite(canMoveOn && wall.breakable > 0 ? 'Moving on' : 'Cleared!', `Score ${score}`, GREEN);
}
