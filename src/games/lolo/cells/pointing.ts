// What the player has in mind, on the board: the cursor, its group, armed lightning and the hint.

import type { CellSurface } from '../../../draw/cells/surface.ts';
import { GREEN, INK } from '../../../draw/palette.ts';
import { markOf } from '../last-move.ts';
import { isAt } from '../motion/pose.ts';
import type { Position } from '../rules/grid.ts';
import { groupAt } from '../rules/groups.ts';
import type { LoloState } from '../rules/state.ts';
import type { Scene } from '../scene.ts';
import type { Pointing } from './board.ts';
import { type Lattice, middleOf } from './lattice.ts';
import { type CursorStanding, markCursor } from './marks.ts';

const HINT_TAG = 'HINT!';

function cursorStanding({ isArmed }: Scene): CursorStanding {
  return isArmed ? 'doomed' : 'chosen';
}

/** For a board at rest. */
export function pointingOf({ grid }: LoloState, scene: Scene): Pointing {
  const { cursor, isArmed } = scene;
  const group = cursor && !isArmed ? groupAt(grid, cursor.row, cursor.col) : [];
  return {
    isInGroup: (pose) => group.some((member) => isAt(pose, member)),
    cursorOn: (pose) => (cursor && isAt(pose, cursor) ? cursorStanding(scene) : undefined),
  };
}

/** While the tiles move, the cursor's marks stay in place: the next move may be aimed at once. */
export function drawBareCursor(surface: CellSurface, lattice: Lattice, scene: Scene): void {
  const { cursor } = scene;
  if (cursor) markCursor(surface, lattice.faceAt({ x: cursor.col, y: cursor.row }), cursorStanding(scene));
}

/** In a replay, the cursor's marks follow the moves. */
export function markLastMove(
  surface: CellSurface,
  lattice: Lattice,
  state: LoloState,
  isMoving: boolean,
): void {
  const mark = markOf(state, isMoving);
  const standing = state.lastMove?.join ? 'chosen' : 'doomed';
  if (mark) markCursor(surface, lattice.faceAt({ x: mark.col, y: mark.row }), standing);
}

export function drawHint(surface: CellSurface, lattice: Lattice, { row, col }: Position): void {
  const face = lattice.faceAt({ x: col, y: row });
  const { x, y } = middleOf(face);
  const tag = face.width >= HINT_TAG.length ? HINT_TAG : '!';
  // Above the label where the tile has a row to spare there, below it, or else in its last column.
  if (face.height === 1) surface.put(face.x + lattice.pitch.width - 1, y, '!', INK, GREEN);
  else surface.text(x - (tag.length >> 1), y > face.y ? face.y : y + 1, tag, INK, GREEN);
}
