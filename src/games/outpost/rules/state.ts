import type { GameState } from '../../../engine/game.ts';
import type { EnemyKind } from './aliens/enemy-kinds.ts';
import type { Entity } from './entity.ts';
import type { PlanetId } from './planets.ts';
import type { CraftedKind, Materials, PowerUpKind } from './power-up-kinds.ts';
import type { Terrain } from './terrain/terrain.ts';

export type ModeId = 'expedition' | 'survival' | 'coop';

/** A lull follows each wave. Once a planet is `cleared` the ship can be boarded, and then it is `leaving`. */
export type Phase = 'landing' | 'wave' | 'lull' | 'boss' | 'cleared' | 'leaving';

/** What has happened in the whole run. */
export interface Counts {
  defeated: number;
  livesLost: number;
  laboratoryVisits: number;
  readonly dropped: Materials;
  /** Drops that the player applied. */
  readonly applied: Materials;
  /** Drops that went into the stock. */
  readonly fetched: Materials;
  readonly ordered: Record<CraftedKind, number>;
  /** Every power-up that took effect, from the ground or from the belt. */
  readonly used: Record<PowerUpKind, number>;
}

export interface World extends GameState {
  readonly mode: ModeId;
  readonly seed: number;
  /** It stands still while the laboratory is open. */
  ticks: number;
  score: number;

  planet: PlanetId;
  /** A new object for each planet, and never changed. */
  terrain: Terrain;
  /** Oldest first. See `playerOf`, `companionOf` and `entitiesWith` in world.ts. */
  readonly entities: Entity[];
  nextId: number;

  phase: Phase;
  /** Since the phase began. */
  phaseTicks: number;
  /** The latest to have begun on this planet, from 1; 0 while landing. */
  wave: number;
  /** The wave's enemies that have yet to arrive. */
  readonly reserves: EnemyKind[];
  /** Until the next pack may arrive. */
  packTicks: number;
  /** Whether this lull ends with a boss. */
  isBossDue: boolean;

  isLaboratoryOpen: boolean;
  readonly stock: Materials;
  /** Paid for and not yet on the belt, oldest first. */
  readonly orders: CraftedKind[];
  readonly belt: Record<CraftedKind, number>;
  readonly counts: Counts;
}
