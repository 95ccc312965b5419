import { pick } from '../../../engine/random.ts';
import { centreOf, lowestGrowingRow, WALL_THICKNESS } from './board.ts';
import { GROWN_KINDS } from './brick-kinds.ts';
import type { Emit } from './events.ts';
import type { Brick, BricksState } from './state.ts';
import { isVacant, layBrick, sightOf } from './wall.ts';

/** Sprouts take one hit and never grow on a ball, so they cannot trap one. */
export function growAround(state: BricksState, seed: Brick, emit: Emit): void {
  const { config, wall } = state;
  const from = centreOf(seed);
  const lastRow = Math.min(seed.y + 1, lowestGrowingRow(config));
  for (let row = Math.max(seed.y - 1, WALL_THICKNESS); row <= lastRow; row++) {
    for (let column = seed.column - 1; column <= seed.column + 1; column++) {
      const isOwnCell = row === seed.y && column === seed.column;
      if (isOwnCell || !isVacant(state, row, column)) continue;
      const sprout = layBrick(config, wall, row, column, pick(state.random, GROWN_KINDS));
      emit({ type: 'brick-grow', ...sightOf(sprout), from });
    }
  }
}
