import { ticksIn } from '../../../../engine/time.ts';
import type { AttackKind } from './state.ts';

interface AttackRow {
  /** Of its mark, in columns. */
  readonly width: number;
  /** From its mark's appearing to its striking. */
  readonly warnTicks: number;
  /** The last part of that, in which a shot is on its way. Before it, it winds up where it is. */
  readonly flightTicks: number;
  /** For how long it harms. */
  readonly burnTicks: number;
  /** Rows by which a shot is lobbed above the straight line. */
  readonly lob: number;
}

export const ATTACKS: Readonly<Record<AttackKind, AttackRow>> = {
  drone: { width: 3, warnTicks: ticksIn(1.6), flightTicks: ticksIn(0.9), burnTicks: 1, lob: 2.5 },
  sting: { width: 2, warnTicks: ticksIn(1.4), flightTicks: ticksIn(1), burnTicks: 1, lob: 0 },
  slag: { width: 5, warnTicks: ticksIn(1.5), flightTicks: ticksIn(1.5), burnTicks: ticksIn(1.4), lob: 4 },
  beam: { width: 6, warnTicks: ticksIn(1.6), flightTicks: 0, burnTicks: ticksIn(0.7), lob: 0 },
};

/** Whether it burns on where it struck, and so can bar the paddle's way. */
export function lingers(kind: AttackKind): boolean {
  return ATTACKS[kind].burnTicks > 1;
}
