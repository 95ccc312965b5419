// What a replay marks, and how it names a move.
import type { LoloEvent } from './rules/events.ts';
import { typeOf } from './rules/grid.ts';
import { ACTION, type LoloInput } from './rules/input.ts';
import type { ModeId } from './rules/modes.ts';
import type { LoloState } from './rules/state.ts';
import { tileName } from './words.ts';

type Join = Extract<LoloEvent, { type: 'join' }>;

/** Their score is the best tile so far, so only a record has points. */
const RECORD_MODES: readonly ModeId[] = ['make13', 'unlimited'];
/** A join is great from this share of the board, or from so many tiles in a game of few moves. */
const GREAT_JOIN = { share: 0.4, tiles: 9 };

export function landmarkOf(event: LoloEvent, state: LoloState): string | undefined {
  switch (event.type) {
    case 'join':
      return joinLandmarkOf(event, state);
    case 'objective-cleared':
      return `Goal: ${tileName(state, event.tile)}`;
    case 'explosion':
      return 'Explosion';
    case 'lightning':
      return 'Lightning';
    default:
      return undefined;
  }
}

function joinLandmarkOf({ made, group, points }: Join, state: LoloState): string | undefined {
  const tiles = state.grid.flat();
  if (typeOf(made) === 'max') {
    const isOnlyStar = tiles.filter((tile) => typeOf(tile) === 'max').length === 1;
    const isNew = group.some(({ tile }) => typeOf(tile) !== 'max');
    if (isOnlyStar && isNew) return 'A star';
  } else if (points > 0 && RECORD_MODES.includes(state.mode)) {
    return `Record: ${tileName(state, made)}`;
  }
  const great = state.limit === null ? tiles.length * GREAT_JOIN.share : GREAT_JOIN.tiles;
  return group.length >= great ? `Join of ${group.length}` : undefined;
}

export function keysOf({ action, row, col }: LoloInput): string[] {
  const place = `r${row + 1} c${col + 1}`;
  if (action === ACTION.join) return [`Join ${place}`];
  if (action === ACTION.lightning) return [`Strike ${place}`];
  return action === ACTION.finish ? ['Finish'] : [];
}
