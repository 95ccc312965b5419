import type { Point } from '../../../../engine/geometry.ts';
import type { AttackKind, BossId, PartKind } from './state.ts';

type Happening<Type extends string, Details> = Readonly<{ type: Type } & Point & Details>;

export type FightEvent =
  /** Where the blow landed. */
  | Happening<'boss-hit', { boss: BossId; health: number; points: number }>
  /** At its weak part, as is `boss-down`. */
  | Happening<'boss-phase', { boss: BossId; phase: number }>
  | Happening<'boss-down', { boss: BossId; points: number }>
  /** Struck, and not broken: where the blow landed. */
  | Happening<'part-clang', { part: PartKind }>
  /** At the part's centre, as is `part-grow`. */
  | Happening<'part-break', { part: PartKind; points: number }>
  | Happening<'part-grow', { part: PartKind }>
  /** Where it sets out. */
  | Happening<'attack-warn', { attack: AttackKind }>
  /** At the middle of its mark, whether or not the paddle is there. */
  | Happening<'attack-strike', { attack: AttackKind }>
  /** It has cost a life. */
  | Happening<'attack-hit', { attack: AttackKind }>
  /** It has come to nothing, for it stood between the paddle and the ball. */
  | Happening<'attack-foiled', { attack: AttackKind }>;
