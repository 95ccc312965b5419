// All that a player reads and a preview leaves out.
import type { CanvasSurface } from '../../../../cartridge/art.ts';
import { Announcer } from '../../../../draw/canvas/announcer.ts';
import { bannerSprite } from '../../../../draw/canvas/banner.ts';
import { verdictOf } from '../../ending.ts';
import type { OutpostEvent } from '../../rules/events.ts';
import type { World } from '../../rules/state.ts';
import { Minimap } from '../minimap.ts';
import type { Stage } from '../stage.ts';
import { bannerOf } from './banners.ts';
import { BossBar } from './boss-bar.ts';
import { drawLabels } from './labels.ts';
import { drawMarkers } from './markers.ts';

/** A banner stands this share of the way down the glass, above the player, and fits a glass so wide. */
const BANNER = { height: 0.27, scale: 0.7, width: 560 };
/** Under the ship. */
const VICTORY_BANNER = { ...BANNER, height: 0.72, scale: 1 };

export class Overlays {
  private readonly announcer = new Announcer();
  private readonly bossBar = new BossBar();
  private readonly minimap = new Minimap();
  private isOver = false;
  private hasStepped = false;

  step(state: World, events: readonly OutpostEvent[]): void {
    this.hasStepped = true;
    for (const event of events) {
      const banner = bannerOf(event, state);
      if (banner) this.announcer.announce(banner);
    }
  }

  draw(surface: CanvasSurface, stage: Stage): void {
    const { frame, glass, glassSize } = stage;
    const verdict = verdictOf(frame.state);
    if (!verdict) {
      drawLabels(stage);
      drawMarkers(stage);
      this.bossBar.draw(stage);
      this.minimap.draw(surface, frame.state, stage.shown);
    } else if (!this.isOver) {
      this.isOver = true;
      const banner = bannerSprite(verdict.title, verdict.caption, verdict.colour);
      if (this.hasStepped) this.announcer.announce(banner, Infinity);
      else this.announcer.resume(banner, Infinity);
    }
    const { height, scale, width } = frame.state.outcome === 'won' ? VICTORY_BANNER : BANNER;
    const place = { x: glassSize.width / 2, y: glassSize.height * height };
    this.announcer.advance(frame.elapsed);
    this.announcer.draw(glass, place, Math.min(scale, glassSize.width / width), frame);
  }
}
