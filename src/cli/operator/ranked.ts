import type { Game, Setup } from '../../engine/game.ts';
import { modeOf } from '../../engine/setup.ts';
import { UsageError } from '../output.ts';

export function refuseUnranked(game: Game, { mode, options }: Setup): void {
  const culprit = modeOf(game, mode).options.find(
    (option) => option.effect === 'unranked' && options[option.id] !== option.default,
  );
  if (!culprit) return;
  throw new UsageError(
    `--option ${culprit.id}=${options[culprit.id]} makes runs unranked, so none can reach a board`,
  );
}
