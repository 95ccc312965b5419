import { paintCard } from '../../../../draw/canvas/cards.ts';
import { approach } from '../../../../draw/canvas/easing.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { CORAL, LINE, ORANGE, WHITE } from '../../../../draw/palette.ts';
import type { Size } from '../../../../engine/geometry.ts';
import { BOSSES } from '../../rules/aliens/boss-kinds.ts';
import { ALIEN_COLOURS } from '../sprites/aliens.ts';
import type { Stage } from '../stage.ts';

const CARD = { width: 300, height: 36 };
const BAR = { width: 280, height: 8, y: 3 };
/** Under the page's wave panel. */
const TOP = 86;
/** A phone on its side has the wave panel in a corner, and no height to spare. */
const LOW_GLASS = { top: 24, mostHeight: 420, leastWidth: 630 };
const DRAIN_RATE = 4;

function cardSprite(title: string, colour: Colour): Sprite {
  return {
    key: `boss card ${title}`,
    bounds: around(CARD.width / 2 + 1, CARD.height / 2 + 1),
    paint(painter) {
      paintCard(painter, CARD.width, CARD.height, colour);
      label(painter, title, 0, -7, { size: 12, face: 'heavy', spacing: 1.5 });
    },
  };
}

function topOn({ width, height }: Size): number {
  return height <= LOW_GLASS.mostHeight && width >= LOW_GLASS.leastWidth ? LOW_GLASS.top : TOP;
}

export class BossBar {
  /** It follows the health down, so that the last hits show as a white stretch. */
  private lagging = 0;

  draw({ glass, glassSize, frame }: Stage): void {
    const entity = frame.state.entities.find(({ boss }) => boss);
    if (!entity?.boss || !entity.health) return;
    const { kind, isEnraged } = entity.boss;
    const share = entity.health.current / entity.health.max;
    this.lagging = Math.max(share, approach(this.lagging, share, DRAIN_RATE, frame.elapsed));
    const place = { x: glassSize.width / 2, y: topOn(glassSize) };
    const title = `${BOSSES[kind].name}${isEnraged ? ' · enraged' : ''}`.toUpperCase();
    glass.stamp(cardSprite(title, ALIEN_COLOURS[kind]), place);
    const fill = (part: number, colour: Colour): void =>
      glass.fill(
        { x: place.x - BAR.width / 2, y: place.y + BAR.y, width: BAR.width * part, height: BAR.height },
        colour,
      );
    fill(1, LINE);
    fill(this.lagging, WHITE);
    fill(share, isEnraged ? ORANGE : CORAL);
  }
}
