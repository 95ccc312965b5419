import type { Point } from '../../../engine/geometry.ts';
import { isActive } from '../../../engine/power-ups.ts';
import type { Cause } from './attack-kinds.ts';
import type { Side } from './components.ts';
import { defeat, victimKind } from './defeat.ts';
import type { Entity } from './entity.ts';
import type { Emit } from './events.ts';
import { knockBack } from './physics.ts';
import { isTargetOf } from './sides.ts';
import type { World } from './state.ts';
import { factorOf } from './timers.ts';
import { PLAYER } from './tuning.ts';
import { playerOf } from './world.ts';

export const FLASH_TICKS = 8;

export interface Hit {
  readonly side: Side;
  readonly cause: Cause;
  readonly damage: number;
  /** The way that the victim is thrown, and how fast: about 1 for a shot, 4 for a heavy blow. */
  readonly heading: Point;
  readonly knockback: number;
}

/** Attacks pass through a player who is rolling, or has just been hit. */
function isEvading({ player }: Entity): boolean {
  return player !== null && (player.dodgeTicks > 0 || player.graceTicks > 0);
}

/** The player's blows take their strength as they land, so Double Damage lasts exactly as long as it shows. */
function strengthOf(world: World, { cause }: Hit): number {
  return cause === 'bolt' || cause === 'strike' ? factorOf(playerOf(world), 'damage') : 1;
}

/**
 * Hurts a victim that is of another side and can be hit, and says whether the hit met it, even if to no
 * effect. An alien left with no health is defeated at once.
 */
export function hurt(world: World, victim: Entity, hit: Hit, emit: Emit): boolean {
  const { id, health, body, player } = victim;
  if (!health || health.current === 0 || !isTargetOf(hit.side, victim) || isEvading(victim)) return false;
  const { x, y } = victim.position;
  const { cause } = hit;
  const strength = strengthOf(world, hit);
  const amount = Math.round(hit.damage * strength * factorOf(victim, 'harm'));
  if (amount === 0) {
    if (isActive(victim, 'immunity')) emit({ type: 'shielded', x, y });
    return true;
  }
  health.current = Math.max(0, health.current - amount);
  health.hurtTicks = FLASH_TICKS;
  if (body) knockBack(body, hit.heading, hit.knockback);
  // A rift's trickle would otherwise be a cheap shelter from real blows.
  if (player && cause !== 'rift') player.graceTicks = PLAYER.graceTicks;
  const isDoubled = strength > 1;
  emit({ type: 'hurt', x, y, id, victim: victimKind(victim), amount, cause, isDoubled });
  if (health.current === 0 && !player) defeat(world, victim, emit);
  return true;
}
