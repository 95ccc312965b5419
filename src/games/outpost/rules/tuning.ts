// The feel of the fight. Distances are in pixels, and speeds in pixels a tick.
import { ticksIn } from '../../../engine/time.ts';

export const PLAYER = {
  health: 100,
  lives: 3,
  size: 10,
  speed: 1.4,
  graceTicks: ticksIn(0.4),
  safetyTicks: ticksIn(3),
} as const;

export const BLASTER = {
  damage: 10,
  reloadTicks: 11,
  /** Aiming by itself, it shoots no farther than this. */
  autoRange: 105,
  fullCharge: 100,
  chargePerShot: 4,
  /** The charge refills after this long without a shot. */
  restTicks: ticksIn(0.5),
  chargePerTick: 1,
  /** With no charge it still shoots, this slowly. Must be below `restTicks`, or holding fire would rest it. */
  drainedReloadTicks: 24,
} as const;

export const STRIKE = {
  damage: 30,
  /** From the player's centre to the victim's edge. */
  reach: 24,
  /** The whole arc, in turns. */
  arc: 0.42,
  knockback: 4.5,
  swingTicks: 9,
  cooldownTicks: 40,
} as const;

export const DODGE = { speed: 3.4, rollTicks: 14, cooldownTicks: ticksIn(0.9) } as const;

export const COMPANION = {
  size: 10,
  speed: 2.4,
  /** How near the player it hovers. */
  followDistance: 20,
  /** A drop is left this long, and for as long as the player is this near. */
  patienceTicks: ticksIn(4),
  standingBy: 26,
  workTicks: ticksIn(2),
  /** How near it must come to take or hand over a thing. */
  touch: 10,
  /** How long it waits for a second player who has let go. */
  pilotTicks: ticksIn(4),
  zapRadius: 34,
  zapStunTicks: ticksIn(1),
  zapCooldownTicks: ticksIn(3),
} as const;

export const DROP_CHANCES = { movement: 2 / 7, health: 2 / 9 } as const;

/** What a boss leaves. */
export const BOSS_DROPS = { health: 3, movement: 3 } as const;

/** A boss's brood pays points and drops for this long into the fight, so that it cannot be farmed. */
export const BROOD_BOUNTY_TICKS = ticksIn(150);

export const HAZARDS = {
  /** The share of its speed that a walker keeps in a bog. */
  bogSpeed: 0.55,
  /** The share of the wanted change of speed that ice allows each tick. */
  iceGrip: 0.05,
  rift: { damage: 3, everyTicks: 15 },
  vent: { damage: 20, radius: 13, warningTicks: ticksIn(1), activeTicks: 24, everyTicks: ticksIn(4) },
  meteor: { damage: 25, radius: 22, warningTicks: ticksIn(1.3), everyTicks: ticksIn(2.5), spread: 70 },
} as const;

export const POINTS = { wave: 250, planet: 1000, lifeLeft: 2500 } as const;
