import type { LastStandState } from './state.ts';

type Visible =
  | 'mode'
  | 'score'
  | 'level'
  | 'phase'
  | 'combo'
  | 'heroes'
  | 'robots'
  | 'boss'
  | 'bullets'
  | 'shots'
  | 'hazards'
  | 'pickups';

/** What a player can see, and the robots that are about to enter at the right. */
export type Observation = Readonly<Pick<LastStandState, Visible>>;

export function observe(state: LastStandState): Observation {
  const { mode, score, level, phase, combo, heroes, robots, boss, bullets, shots, hazards, pickups } = state;
  return { mode, score, level, phase, combo, heroes, robots, boss, bullets, shots, hazards, pickups };
}
