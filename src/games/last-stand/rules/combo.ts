import { TICKS_PER_SECOND, ticksIn } from '../../../engine/time.ts';
import type { Emit } from './events.ts';
import type { Combo, LastStandState } from './state.ts';

export const MAX_MULTIPLIER = 8;

/** The share of a multiplier that each feat earns. Safe kills do little more than keep the combo alive. */
const FEATS = { kill: 0.04, 'close-kill': 0.2, graze: 0.125, 'close-hit': 0.01 };
export const HOLD_TICKS = ticksIn(2.5);
/** A multiplier every two seconds. */
const DRAIN_PER_TICK = 0.5 / TICKS_PER_SECOND;

export function feedCombo({ mode, combo }: LastStandState, feat: keyof typeof FEATS, emit: Emit): void {
  if (mode === 'classic') return;
  combo.holdTicks = HOLD_TICKS;
  combo.charge += FEATS[feat];
  if (combo.charge < 1) return;
  if (combo.multiplier === MAX_MULTIPLIER) {
    combo.charge = 1;
    return;
  }
  combo.charge -= 1;
  combo.multiplier += 1;
  emit({ type: 'combo', multiplier: combo.multiplier, isRising: true });
}

export function drainCombo(combo: Combo, emit: Emit): void {
  if (combo.holdTicks > 0) {
    combo.holdTicks -= 1;
    return;
  }
  combo.charge -= DRAIN_PER_TICK;
  if (combo.charge >= 0) return;
  if (combo.multiplier === 1) {
    combo.charge = 0;
    return;
  }
  combo.charge += 1;
  combo.multiplier -= 1;
  emit({ type: 'combo', multiplier: combo.multiplier, isRising: false });
}

export function breakCombo(combo: Combo, emit: Emit): void {
  if (combo.multiplier > 1) emit({ type: 'combo', multiplier: 1, isRising: false });
  combo.multiplier = 1;
  combo.charge = 0;
  combo.holdTicks = 0;
}
