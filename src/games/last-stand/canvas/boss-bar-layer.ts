import { approach } from '../../../draw/canvas/easing.ts';
import { INK, LINE, WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import type { LastStandFrame, Layer, Panes } from './layer.ts';
import {
  BOSS_HEALTH,
  BOSS_PANEL,
  bossPanelSprite,
  CARD,
  fillBar,
  INSET,
  LIVES_WIDTH,
} from './sprites/displays.ts';
import { RED } from './sprites/materials.ts';

/** How quickly the white of fresh damage drains away. */
const DRAIN_RATE = 3;
const NOTCH_WIDTH = 4;
const GLOSS = { ...BOSS_HEALTH, height: 4 };
/** On a narrow glass, this keeps the panel off the first hero's card. */
const LEAST_X = INSET + CARD.width + LIVES_WIDTH + INSET;

/** Beside the first hero's card, or under it where both will not fit. */
function placeOn(glassWidth: number): Point {
  const centred = (glassWidth - BOSS_PANEL.width) / 2;
  const isBeside = LEAST_X + BOSS_PANEL.width + INSET <= glassWidth;
  return isBeside ? { x: Math.max(LEAST_X, centred), y: INSET } : { x: centred, y: CARD.height + 2 * INSET };
}

/** A stage boss's health, notched where its phases change. It is central, as bosses keep to the right. */
export class BossBarLayer implements Layer {
  private recentHealth = 0;

  draw({ glass: { stamper, shown } }: Panes, { state: { boss }, elapsed, isPreview }: LastStandFrame): void {
    if (!boss || isPreview) return;
    const { name, phases } = BOSSES[boss.kind];
    const place = placeOn(shown.width);
    const health = boss.health / boss.maxHealth;
    const [gloss, red] = RED;
    this.recentHealth = Math.max(health, approach(this.recentHealth, health, DRAIN_RATE, elapsed));

    stamper.stamp(bossPanelSprite(name, boss.phase, phases.length), place);
    fillBar(stamper, place, BOSS_HEALTH, 1, LINE);
    fillBar(stamper, place, BOSS_HEALTH, this.recentHealth, WHITE);
    fillBar(stamper, place, BOSS_HEALTH, health, red);
    fillBar(stamper, place, GLOSS, health, gloss);
    for (let phase = 1; phase < phases.length; phase++) {
      const x = BOSS_HEALTH.x + (BOSS_HEALTH.width * phase) / phases.length - NOTCH_WIDTH / 2;
      fillBar(stamper, place, { ...BOSS_HEALTH, x, width: NOTCH_WIDTH }, 1, INK);
    }
  }
}
