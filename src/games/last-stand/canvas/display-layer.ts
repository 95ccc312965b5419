import { approach } from '../../../draw/canvas/easing.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import type { Colour } from '../../../draw/colour.ts';
import { INK, LINE, TEXT, WHITE } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import type { Boss, Combo, LastStandState } from '../rules/state.ts';
import type { LastStandFrame, Layer, Pane, Panes } from './layer.ts';
import {
  BOSS_HEALTH,
  BOSS_PANEL,
  bossPanelSprite,
  CARD,
  COMBO_CHARGE,
  COMBO_PANEL,
  COMBO_TIME,
  cardSprite,
  comboColourOf,
  comboSprite,
} from './sprites/displays.ts';
import { RED } from './sprites/materials.ts';

const MARGIN = 14;
/** How quickly the white of fresh damage drains from the boss's bar. */
const DRAIN_RATE = 3;
const NOTCH_WIDTH = 4;
const FALLEN_OPACITY = 0.45;

/** Onslaught's read-outs, in the corners. Classic has all of its own in the cabinet's bars. */
export class DisplayLayer implements Layer {
  private recentHealth = 0;
  /** The most that the combo's time has stood at, which fills its bar. */
  private fullHoldTicks = 1;

  step({ combo }: LastStandState): void {
    this.fullHoldTicks = Math.max(this.fullHoldTicks, combo.holdTicks);
  }

  draw({ glass }: Panes, { state, elapsed, isPreview }: LastStandFrame): void {
    if (isPreview || state.mode === 'classic') return;
    const { stamper, shown } = glass;
    const right = shown.width - MARGIN;
    const { boss } = state;
    drawCards(glass, state);
    drawCombo(stamper, state.combo, Math.min(1, state.combo.holdTicks / this.fullHoldTicks), {
      x: right - COMBO_PANEL.width,
      y: shown.height - MARGIN - COMBO_PANEL.height,
    });
    if (!boss) return;
    const health = boss.health / boss.maxHealth;
    this.recentHealth = Math.max(health, approach(this.recentHealth, health, DRAIN_RATE, elapsed));
    drawBossBar(stamper, boss, this.recentHealth, { x: right - BOSS_PANEL.width, y: MARGIN });
  }
}

function drawCards({ stamper, shown }: Pane, { heroes }: LastStandState): void {
  for (const hero of heroes) {
    const place = { x: MARGIN, y: hero.player === 0 ? MARGIN : shown.height - MARGIN - CARD.height };
    stamper.stamp(cardSprite(hero, heroes.length > 1), place, {
      opacity: hero.lives > 0 ? 1 : FALLEN_OPACITY,
    });
  }
}

function fillBar(stamper: Stamper, panel: Point, bar: Box, share: number, colour: Colour): void {
  stamper.fill({ ...bar, x: panel.x + bar.x, y: panel.y + bar.y, width: bar.width * share }, colour);
}

function drawCombo(stamper: Stamper, { multiplier, charge }: Combo, timeLeft: number, place: Point): void {
  stamper.stamp(comboSprite(multiplier), place);
  fillBar(stamper, place, COMBO_CHARGE, 1, LINE);
  fillBar(stamper, place, COMBO_CHARGE, charge, comboColourOf(multiplier + 1));
  fillBar(stamper, place, COMBO_TIME, 1, LINE);
  fillBar(stamper, place, COMBO_TIME, timeLeft, TEXT);
}

function drawBossBar(stamper: Stamper, boss: Boss, recentHealth: number, place: Point): void {
  const { name, phases } = BOSSES[boss.kind];
  const health = boss.health / boss.maxHealth;
  const [gloss, red] = RED;
  stamper.stamp(bossPanelSprite(name, boss.phase, phases.length), place);
  fillBar(stamper, place, BOSS_HEALTH, 1, LINE);
  fillBar(stamper, place, BOSS_HEALTH, recentHealth, WHITE);
  fillBar(stamper, place, BOSS_HEALTH, health, red);
  fillBar(stamper, place, { ...BOSS_HEALTH, height: NOTCH_WIDTH }, health, gloss);
  for (let phase = 1; phase < phases.length; phase++) {
    const x = BOSS_HEALTH.x + (BOSS_HEALTH.width * phase) / phases.length - NOTCH_WIDTH / 2;
    fillBar(stamper, place, { ...BOSS_HEALTH, x, width: NOTCH_WIDTH }, 1, INK);
  }
}
