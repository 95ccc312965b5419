import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { LINE, TEXT } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { HOLD_TICKS } from '../rules/combo.ts';
import type { Combo } from '../rules/state.ts';
import type { LastStandFrame, Layer, Panes } from './layer.ts';
import {
  CARD,
  COMBO_CHARGE,
  COMBO_PANEL,
  COMBO_TIME,
  cardSprite,
  comboColourOf,
  comboSprite,
  fillBar,
  INSET,
} from './sprites/displays.ts';

const FALLEN_OPACITY = 0.45;

/** Each hero's arms, and the combo. Classic has all of its read-outs in the cabinet's bars. */
export class CornerLayer implements Layer {
  draw(
    { glass: { stamper, shown } }: Panes,
    { state: { mode, heroes, combo }, isPreview }: LastStandFrame,
  ): void {
    if (isPreview || mode === 'classic') return;
    const bottom = shown.height - INSET - CARD.height;
    for (const hero of heroes) {
      const place = { x: INSET, y: hero.player === 0 ? INSET : bottom };
      const opacity = hero.lives > 0 ? 1 : FALLEN_OPACITY;
      stamper.stamp(cardSprite(hero, heroes.length > 1), place, { opacity });
    }
    this.drawCombo(stamper, combo, { x: shown.width - INSET - COMBO_PANEL.width, y: bottom });
  }

  private drawCombo(stamper: Stamper, { multiplier, charge, holdTicks }: Combo, place: Point): void {
    stamper.stamp(comboSprite(multiplier), place);
    fillBar(stamper, place, COMBO_CHARGE, 1, LINE);
    fillBar(stamper, place, COMBO_CHARGE, charge, comboColourOf(multiplier + 1));
    fillBar(stamper, place, COMBO_TIME, 1, LINE);
    fillBar(stamper, place, COMBO_TIME, holdTicks / HOLD_TICKS, TEXT);
  }
}
