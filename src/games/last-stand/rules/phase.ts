import type { LastStandState, Phase } from './state.ts';

export function beginPhase(state: LastStandState, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

/** False in the lulls: a stage's title, the alarm, a boss's entrance and fall, and the rest after. */
export function isUnderAttack({ phase, boss }: LastStandState): boolean {
  return boss ? boss.action !== 'entering' && boss.action !== 'dying' : phase === 'waves';
}
