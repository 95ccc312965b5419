import type { Tune } from '../../../../draw/sound/notation.ts';
import type { LoloState } from '../../rules/state.ts';
import { isClosing } from '../urgency.ts';
import { CLOSING_TUNE } from './closing-tune.ts';
import { PLAY_TUNE } from './play-tune.ts';
import { TITLE_TUNE } from './title-tune.ts';

export { soundOf } from './effects.ts';

export function tuneOf(state: LoloState | undefined): Tune {
  if (!state) return TITLE_TUNE;
  return isClosing(state) ? CLOSING_TUNE : PLAY_TUNE;
}
