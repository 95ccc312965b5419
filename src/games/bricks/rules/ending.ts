import { centreOf } from './board.ts';
import type { Emit, LifeLoss } from './events.ts';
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

/** Extra lives can take a player this far past `max_lives`. */
const SPARE_LIVES = 4;

export function gainLives(state: BricksState, count: number, emit: Emit): void {
  const lives = Math.min(state.lives + count, state.config.max_lives + SPARE_LIVES);
  if (lives === state.lives) return;
  state.lives = lives;
  emit({ type: 'life-gained', ...centreOf(state.paddle), lives });
}

export function loseLife(state: BricksState, cause: LifeLoss, emit: Emit): void {
  state.lives -= 1;
  emit({ type: 'life-lost', ...centreOf(state.paddle), lives: state.lives, cause });
  if (state.lives === 0) endRun(state, 'no-lives', emit);
}
