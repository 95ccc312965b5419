// The words that a stage's script is written in. Times are seconds from the start of its waves.
import { ticksIn } from '../../../../engine/time.ts';
import type { FormationId } from '../formations.ts';
import type { PerilId } from '../perils.ts';
import type { PickupKind } from '../pickup-kinds.ts';

/** An `upgrade` is more of the weapon in hand. */
type Cargo = PickupKind | 'upgrade';

export interface Wave {
  readonly tick: number;
  readonly formation: FormationId;
  /** Of its middle: 1 is the top of the field, and 7 the bottom. */
  readonly lane: number;
  /** Carried by its toughest robot, or the last of equals. */
  readonly cargo?: Cargo;
}

/** A hazard, laid where a hero is. */
interface Strike {
  readonly tick: number;
  readonly peril: PerilId;
}

export type Cue = Wave | Strike;

export function wave(seconds: number, formation: FormationId, lane: number, cargo?: Cargo): Cue {
  return { tick: ticksIn(seconds), formation, lane, cargo };
}

export function strike(seconds: number, peril: PerilId): Cue {
  return { tick: ticksIn(seconds), peril };
}
