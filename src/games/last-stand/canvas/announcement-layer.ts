import { Announcer } from '../../../draw/canvas/announcer.ts';
import { bannerSprite } from '../../../draw/canvas/banner.ts';
import type { Sprite } from '../../../draw/canvas/sprite.ts';
import { AMBER, CORAL, CYAN, GREEN } from '../../../draw/palette.ts';
import { PICKUP_COLOURS } from '../look.ts';
import { BOSSES, type BossKind } from '../rules/boss-kinds.ts';
import type { LastStandEvent } from '../rules/events.ts';
import { PICKUPS } from '../rules/pickup-kinds.ts';
import { stageAt } from '../rules/stages.ts';
import type { LastStandState } from '../rules/state.ts';
import type { LastStandFrame, Layer, Panes } from './layer.ts';

/** In the units of the glass: clear of the read-outs above it. */
const BANNER = { y: 160, scale: 1.15, leastWidth: 900 };

export class AnnouncementLayer implements Layer {
  private readonly announcer = new Announcer();
  private hasBegun = false;

  step(state: LastStandState, events: readonly LastStandEvent[]): void {
    this.begin(state);
    for (const event of events) {
      const banner = bannerOf(event);
      if (banner) this.announcer.announce(banner);
    }
  }

  draw({ glass }: Panes, frame: LastStandFrame): void {
    this.begin(frame.state);
    this.announcer.advance(frame.elapsed);
    if (frame.isPreview) return;
    const { width } = glass.shown;
    const scale = BANNER.scale * Math.min(1, width / BANNER.leastWidth);
    this.announcer.draw(glass.stamper, { x: width / 2, y: BANNER.y }, scale, frame);
  }

  /** A view that begins in a lull has missed the event that would explain it. */
  private begin(state: LastStandState): void {
    if (this.hasBegun) return;
    this.hasBegun = true;
    const banner = lullBannerOf(state);
    if (banner) this.announcer.resume(banner);
  }
}

function lullBannerOf({ outcome, phase, level }: LastStandState): Sprite | undefined {
  if (outcome !== 'unfinished') return bannerOf({ type: outcome });
  switch (phase) {
    case 'intro':
      return stageBanner(level);
    case 'alarm':
      return alarmBanner(stageAt(level).boss);
    case 'cleared':
      return clearBanner(stageAt(level).name);
    default:
      return undefined;
  }
}

function bannerOf(event: LastStandEvent): Sprite | undefined {
  switch (event.type) {
    case 'level-up':
      return bannerSprite(`Level ${event.level}`, 'More robots incoming', CYAN);
    case 'stage-start':
      return stageBanner(event.stage);
    case 'boss-alarm':
      return alarmBanner(event.kind);
    case 'stage-clear':
      return clearBanner(`Bonus ${event.points}`);
    case 'won':
      return bannerSprite('Victory', 'The robots are beaten', AMBER);
    case 'pickup-collect':
      // Onslaught's pickups come too often for banners, and are named where they are taken.
      if (event.kind !== 'piercing') return undefined;
      return bannerSprite('Power up', PICKUPS.piercing.name, PICKUP_COLOURS.piercing);
    default:
      return undefined;
  }
}

function stageBanner(stage: number): Sprite {
  return bannerSprite(`Stage ${stage}`, stageAt(stage).name, CYAN);
}

function alarmBanner(kind: BossKind): Sprite {
  return bannerSprite('Warning', `${BOSSES[kind].name} approaching`, CORAL);
}

function clearBanner(caption: string): Sprite {
  return bannerSprite('Stage clear', caption, GREEN);
}
