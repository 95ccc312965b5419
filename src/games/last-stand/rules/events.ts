import type { Point, Size } from '../../../engine/geometry.ts';
import type { AttackId, BossKind } from './boss-kinds.ts';
import type { PickupKind } from './pickup-kinds.ts';
import type { RobotKind } from './robot-kinds.ts';
import type { HazardKind, ShotKind } from './shot-kinds.ts';
import type { BulletKind } from './weapons.ts';

type Happening<Type extends string, Details = unknown> = Readonly<{ type: Type } & Details>;

/** What hurt an enemy. `crash` is a hero's touch, which never scores, and `self` a mine's own burst. */
export type Cause = BulletKind | 'bomb' | 'crash' | 'self';

/** At a hero's centre. */
interface ByHero extends Point {
  player: number;
}

/** Where the blow landed. */
interface Blow extends Point {
  cause: Cause;
  damage: number;
  health: number;
}

type HeroEvent =
  /** One a volley, at the muzzle. */
  | Happening<'fire', ByHero & { kind: BulletKind; level: number }>
  | Happening<'bomb', ByHero>
  /** At the shot. */
  | Happening<'graze', Point & { player: number; points: number }>
  | Happening<'shield-break', ByHero>
  /** With no lives left, the hero leaves the field. */
  | Happening<'life-lost', ByHero & { lives: number }>
  | Happening<'hero-return', ByHero>;

type RobotEvent =
  /** Classic's boss has entered. */
  | Happening<'warden-enter', Point>
  | Happening<'warden-escape', Point & { points: number }>
  | Happening<'robot-warning', Point & { kind: RobotKind }>
  /** A shot, a dash, a burst or a launch. */
  | Happening<'robot-attack', Point & { kind: RobotKind }>
  /** Damaged, and still flying. */
  | Happening<'robot-hit', Blow & { kind: RobotKind }>
  /** At its centre. `isClose` marks a kill near enough to feed the combo well. */
  | Happening<'robot-down', Point & { kind: RobotKind; cause: Cause; points: number; isClose: boolean }>
  /** A bullet stopped by a shield or by armour. */
  | Happening<'deflect', Point>
  /** A shot wiped from the field, by a bomb, a lost life or a boss's fall. */
  | Happening<'shot-cleared', Point & { kind: ShotKind }>
  | Happening<'hazard-warning', Point & Size & { kind: HazardKind }>
  | Happening<'hazard-strike', Point & Size & { kind: HazardKind }>;

type BossEvent =
  /** Before it enters. */
  | Happening<'boss-alarm', { kind: BossKind }>
  | Happening<'boss-warning', Point & { kind: BossKind; attack: AttackId }>
  | Happening<'boss-attack', Point & { kind: BossKind; attack: AttackId }>
  /** Each volley of an attack, at the muzzle. */
  | Happening<'boss-fire', Point & { shot: ShotKind }>
  | Happening<'boss-hit', Blow & { kind: BossKind }>
  | Happening<'boss-phase', Point & { kind: BossKind; phase: number }>
  /** It begins `dying`. */
  | Happening<'boss-down', Point & { kind: BossKind; points: number }>
  /** Its last explosion, as it leaves the field. */
  | Happening<'boss-explode', Point & { kind: BossKind }>;

type PickupEvent =
  | Happening<'pickup-appear', Point & { kind: PickupKind }>
  /** One that the hero has no room for is worth points instead. */
  | Happening<'pickup-collect', Point & { kind: PickupKind; player: number; points: number }>
  | Happening<'pickup-vanish', Point & { kind: PickupKind }>
  /** The piercing bullets have run out. */
  | Happening<'power-end', { player: number }>;

type RunEvent =
  | Happening<'combo', { multiplier: number; isRising: boolean }>
  /** Classic only. */
  | Happening<'level-up', { level: number }>
  /** For every stage, the first included. */
  | Happening<'stage-start', { stage: number }>
  | Happening<'stage-clear', { stage: number; points: number }>
  | Happening<'won'>
  | Happening<'lost'>;

export type LastStandEvent = HeroEvent | RobotEvent | BossEvent | PickupEvent | RunEvent;

export type Emit = (event: LastStandEvent) => void;
