import type { Point } from '../../../engine/geometry.ts';
import type { BossKind } from './aliens/boss-kinds.ts';
import type { EnemyKind } from './aliens/enemy-kinds.ts';
import type { Cause, ShotKind, WarningKind } from './attack-kinds.ts';
import type { Side } from './components.ts';
import type { PlanetId } from './planets.ts';
import type { CraftedKind, Material, Materials, PowerUpKind, TimerId } from './power-up-kinds.ts';

export type AlienKind = EnemyKind | BossKind;

/** `other` is an entity that a program added. */
export type Victim = AlienKind | 'player' | 'other';

/** Why a power-up would do nothing. `unfit` is a target without the components that it needs. */
export type Futility = 'full-health' | 'full-lives' | 'no-enemy' | 'too-few-enemies' | 'unfit';

export type ShotEnding = 'rock' | 'range' | 'victim' | 'plating' | 'strike';

type At<Type extends string, Details = unknown> = Readonly<{ type: Type } & Point & Details>;

type FightEvent =
  | At<'shot', { kind: ShotKind; side: Side; heading: Point }>
  | At<'shot-ended', { kind: ShotKind; by: ShotEnding }>
  | At<'strike', { heading: Point; hits: number }>
  | At<'dodge', { heading: Point }>
  /** The blaster's charge has run out. */
  | At<'drained'>
  | At<'zap', { radius: number; hits: number }>
  | At<'hurt', { id: number; victim: Victim; amount: number; cause: Cause; isDoubled: boolean }>
  /** Immunity took a hit. */
  | At<'shielded'>
  | At<'defeated', { id: number; victim: Victim; points: number }>
  | At<'warned', { kind: WarningKind }>
  /** A warning has run out. A lane starts at the place, and a circle has no length. */
  | At<'struck', { kind: WarningKind; radius: number; heading: Point; length: number }>
  | At<'life-lost', { livesLeft: number }>
  | At<'returned'>;

type AlienEvent =
  | At<'arrived', { id: number; kind: AlienKind }>
  | At<
      'alien',
      {
        id: number;
        kind: AlienKind;
        deed: 'wind-up' | 'bite' | 'charge' | 'crash' | 'burrow' | 'surface' | 'summon' | 'blink' | 'rage';
      }
    >;

type PowerUpEvent =
  | At<'dropped', { kind: Material }>
  /** At the entity that it was applied to. */
  | At<'applied', { kind: PowerUpKind }>
  | At<'effect-ended', { id: number; effect: TimerId }>
  | At<'turned', { id: number; kind: EnemyKind }>
  /** One for each enemy that Snap takes. */
  | At<'snapped', { id: number; kind: EnemyKind; points: number }>
  | At<'fetched', { kind: Material }>
  | At<'laboratory', { isOpen: boolean }>
  | At<'ordered', { kind: CraftedKind }>
  | At<'crafted', { kind: CraftedKind }>
  | At<'delivered', { kind: CraftedKind }>;

/** Nothing was spent. It is placed at the player. */
export type Refused =
  | At<'refused', { reason: Futility; kind: PowerUpKind }>
  | At<'refused', { reason: 'empty-slot'; kind: CraftedKind }>
  | At<'refused', { reason: 'cannot-afford'; kind: CraftedKind; missing: Materials }>
  | At<'refused', { reason: 'planet-not-cleared' }>;

type ProgressEvent =
  | { readonly type: 'landed'; readonly planet: PlanetId }
  | { readonly type: 'wave-began'; readonly wave: number; readonly enemies: number }
  | { readonly type: 'wave-cleared'; readonly wave: number; readonly points: number }
  | At<'boss-coming', { kind: BossKind }>
  | { readonly type: 'planet-cleared'; readonly planet: PlanetId; readonly points: number }
  | At<'lift-off'>
  | { readonly type: 'won' }
  | { readonly type: 'lost' };

export type OutpostEvent = FightEvent | AlienEvent | PowerUpEvent | Refused | ProgressEvent;

export type Emit = (event: OutpostEvent) => void;
