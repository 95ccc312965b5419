import { centreOf } from './board.ts';
import type { Emit } from './events.ts';
import type { BricksState, Ending } from './state.ts';

const OUTCOMES: Readonly<Record<Ending, 'won' | 'lost'>> = {
  'ufo-down': 'won',
  completed: 'won',
  skipped: 'won',
  'no-lives': 'lost',
  overrun: 'lost',
};

export function endRun(state: BricksState, ending: Ending, emit: Emit): void {
  state.ending = ending;
  state.outcome = OUTCOMES[ending];
  emit({ type: OUTCOMES[ending], ending });
}

export function loseLife(state: BricksState, cause: 'ball' | 'bomb', emit: Emit): void {
  state.lives -= 1;
  emit({ type: 'life-lost', ...centreOf(state.paddle), lives: state.lives, cause });
  if (state.lives === 0) endRun(state, 'no-lives', emit);
}
