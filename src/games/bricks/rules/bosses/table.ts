import { ECLIPSE } from './eclipse.ts';
import type { BossPhase, BossRow } from './fighter.ts';
import { QUEEN } from './queen.ts';
import { SERPENT } from './serpent.ts';
import type { Boss, BossId } from './state.ts';

export const BOSSES: Readonly<Record<BossId, BossRow>> = { queen: QUEEN, serpent: SERPENT, eclipse: ECLIPSE };

export function phaseOf({ id, phase }: Boss): BossPhase {
  const { phases } = BOSSES[id];
  return phases[phase] ?? phases[0];
}

/** The healths at which it begins its later phases. */
export function phaseHealthsOf(id: BossId): number[] {
  const { health, phases } = BOSSES[id];
  return phases.slice(1).map((_, index) => Math.floor(health - (health * (index + 1)) / phases.length));
}
