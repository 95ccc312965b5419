import type { Point } from '../../../../engine/geometry.ts';
import type { Emit } from '../events.ts';
import type { BricksState, PowerId } from '../state.ts';
import type { AttackKind, Boss, Part } from './state.ts';

/** A boss at its work: all that its rules read and change. */
export interface Fight {
  readonly state: BricksState;
  readonly boss: Boss;
  readonly emit: Emit;
}

export interface BossPhase {
  /** Along its course: in turns a second, or for the Serpent in columns. */
  readonly speed: number;
  /** Seconds between volleys. */
  readonly rest: number;
  /** Taken in turn. The first of a volley is aimed at the paddle, and the rest beside it. */
  readonly volleys: readonly (readonly AttackKind[])[];
}

export interface BossRow {
  readonly name: string;
  readonly health: number;
  /** Each lasts for a third of its health. */
  readonly phases: readonly [BossPhase, BossPhase, BossPhase];
  /** One of its `gifts` drops for every so many blows of a ball to its guards and armour. */
  readonly knocksAGift: number;
  readonly gifts: readonly PowerId[];
  /** Adds the parts that a phase begins with. */
  muster(fight: Fight): void;
  /** Puts every part where it now belongs. */
  move(fight: Fight, phase: BossPhase): void;
  /** Where an attack sets out from, if it can be made. */
  launch(fight: Fight, kind: AttackKind): Point | undefined;
  /** After a blow to a part that leaves the boss alive. */
  onStruck?(fight: Fight, part: Part, isWound: boolean): void;
}
