// What robots and bosses have in common.
import { ticksIn } from '../../../engine/time.ts';
import type { Enemy, LastStandState } from './state.ts';

export const HURT_TICKS = 6;
/** Less than double, so that two heroes are stronger together. */
const COOP_TOUGHNESS = 1.8;

export function healthFor({ mode }: LastStandState, health: number): number {
  return Math.floor(mode === 'coop' ? health * COOP_TOUGHNESS : health);
}

export function beginAction<Action extends string>(
  enemy: Enemy<Action>,
  action: NoInfer<Action>,
  seconds: number,
): void {
  enemy.action = action;
  enemy.actionTotal = ticksIn(seconds);
  enemy.actionTicks = enemy.actionTotal;
}

/** Armour opens to attack. */
export function isOpen({ action }: Enemy): boolean {
  return action === 'warning' || action === 'attacking';
}

export function advance(enemy: Enemy): void {
  enemy.x += enemy.vx;
  enemy.y += enemy.vy;
  enemy.age += 1;
  if (enemy.hurtTicks > 0) enemy.hurtTicks -= 1;
}
