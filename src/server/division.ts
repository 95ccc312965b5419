import type { Mode, Setup } from '../engine/game.ts';
import type { Division } from './store/store.ts';

export function divisionOf(game: string, mode: Mode, setup: Pick<Setup, 'version' | 'options'>): Division {
  const options = mode.options
    .filter(({ effect }) => effect === 'own-board')
    .map((option) => [option.id, setup.options[option.id] ?? option.default]);
  return { game, mode: mode.id, version: setup.version, options: Object.fromEntries(options) };
}
