// What the game says to the player: on the field, and to a screen reader.
import { ticksIn } from '../../engine/time.ts';
import { counted } from '../../formats/words.ts';
import { waveOf } from './rules/endless/index.ts';
import { levelOf } from './rules/levels.ts';
import type { BricksState } from './rules/state.ts';

/** A prompt may lie over the field, so that to move on waits for a lull. Its button does not. */
const LULL_TICKS = ticksIn(3);

export function mayMoveOn({ canMoveOn, phase, ending }: BricksState): boolean {
  return canMoveOn && phase !== 'cleared' && !ending;
}

export function promptOf(state: BricksState, asksToSkip: boolean): string | undefined {
  if (state.ending) return undefined;
  const isHolding = state.balls.some((ball) => ball.grip !== null);
  if (!mayMoveOn(state)) {
    if (asksToSkip) return 'Press {skip} again to skip: the run will not be ranked';
    return isHolding ? 'Press {launch} to launch' : undefined;
  }
  if (isHolding) return '{launch} to launch, {skip} to move on';
  return state.quietTicks >= LULL_TICKS ? 'Press {skip} to move on, at no cost' : undefined;
}

/** A set's level may have neither a name nor an author. */
function placeOf(state: BricksState): string {
  if (state.feed) return `Wave ${waveOf(state.feed)}`;
  const { name, author } = levelOf(state);
  return [`Level ${state.level + 1}`, name, author && `by ${author}`].filter(Boolean).join(', ');
}

/** It leaves out what changes with every hit, which would talk over the game. */
export function narrationOf(state: BricksState): string {
  if (state.phase === 'cleared') return `Level ${state.level + 1} cleared.`;
  const sentences = [
    `${placeOf(state)}.`,
    `${counted(state.lives, 'life', 'lives')} left.`,
    !state.hasLaunched && levelOf(state).hint,
    mayMoveOn(state) && 'You may move on.',
  ];
  return sentences.filter(Boolean).join(' ');
}
