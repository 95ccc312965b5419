import { agePowerUps, applyPowerUp } from '../../../engine/power-ups.ts';
import type { Entity } from './entity.ts';
import type { Emit } from './events.ts';
import { type Factor, POWER_UPS, type PowerUpRow, type TimerId } from './power-up-kinds.ts';
import { PLAYER } from './tuning.ts';

type TimerRow = Pick<PowerUpRow, 'name' | 'duration' | 'factors'>;

const TIMERS: Readonly<Record<TimerId, TimerRow>> = {
  ...POWER_UPS,
  safety: { name: 'Safety', duration: () => PLAYER.safetyTicks, factors: { harm: 0 } },
};

export function startTimer(entity: Entity, id: TimerId): void {
  applyPowerUp(TIMERS, entity, id);
}

export function ageTimers(entity: Entity, emit: Emit): void {
  const { id, position } = entity;
  agePowerUps(TIMERS, entity, (effect) => {
    emit({ type: 'effect-ended', x: position.x, y: position.y, id, effect });
  });
}

/** What all of an entity's running effects multiply something by. */
export function factorOf({ timers }: Entity, factor: Factor): number {
  if (timers.length === 0) return 1;
  let product = 1;
  for (const timer of timers) product *= TIMERS[timer.id].factors?.[factor] ?? 1;
  return product;
}
