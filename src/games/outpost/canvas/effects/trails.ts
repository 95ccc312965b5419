// What goes on for as long as a state of affairs does.

import { shifted } from '../../../../draw/canvas/layers.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import type { World } from '../../rules/state.ts';
import { doorstepOf, TOUCHDOWN_TICKS } from '../actors/fixtures.ts';
import { footOf } from '../sprites/aliens.ts';
import type { Effects } from '../stage.ts';

const EVERY_TICKS = 3;
/** A fire throws up one flame for each so many pixels of its length. */
const FLAME_SPACING = 22;

export function leaveTrails(effects: Effects, { entities, ticks, phase, phaseTicks }: World): void {
  if (ticks % EVERY_TICKS !== 0) return;
  const isShipBurning = phase === 'leaving' || (phase === 'landing' && phaseTicks < TOUCHDOWN_TICKS);
  for (const entity of entities) {
    const { position, warning, enemy, boss } = entity;
    if (warning && warning.ticksLeft <= 0 && (warning.kind === 'fire' || warning.kind === 'vent')) {
      const { heading, length } = warning;
      for (let along = length && (ticks * 5) % FLAME_SPACING; along <= length; along += FLAME_SPACING) {
        effects.flames(shifted(position, heading.x * along, heading.y * along), length > 0 ? 1 : 2, 6);
      }
    }
    const charger = enemy?.kind === 'rammer' ? enemy : boss?.attack === 'charge' && boss;
    if (charger && charger.activity === 'attacking') {
      effects.puffs(shifted(position, 0, footOf(charger.kind) - 2), PIXEL.l, 1);
    }
    if (entity.companion?.task === 'working') effects.sparks(shifted(position, 0, -8), PIXEL.y, 1);
    if (isShipBurning && entity.interactable?.action === 'ship') {
      for (const side of [-16, 16]) effects.puffs(shifted(doorstepOf(entity), side, -2), PIXEL.l, 1, 5);
    }
  }
}
