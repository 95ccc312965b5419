// The tiles of a board, at rest or on the move, with those of a playable group run together.
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { tint } from '../../../draw/colour.ts';
import type { Box } from '../../../engine/geometry.ts';
import type { Pose } from '../motion/pose.ts';
import { typeOf } from '../rules/grid.ts';
import type { Lattice } from './lattice.ts';
import { type CursorStanding, markCursor, markGroupMember } from './marks.ts';
import { type Paint, paintOf, type Standing } from './paint.ts';
import { drawSlab, drawWriting, type Labelling } from './tile.ts';

/** Cells cannot swell, so a swollen tile glows: by this much for each whole size that it has gained. */
const GLOW_PER_SIZE = 2.4;

export interface Board extends Labelling {
  readonly lattice: Lattice;
  /** From back to front. */
  readonly poses: readonly Pose[];
}

/** What the player's pointing makes of the tiles. */
export interface Pointing {
  isInGroup(pose: Pose): boolean;
  /** For the tile under the cursor. */
  cursorOn(pose: Pose): CursorStanding | undefined;
}

const NO_POINTING: Pointing = { isInGroup: () => false, cursorOn: () => undefined };

/** Whether a tile is linked to one so many columns to the right and rows down. */
type LinkTest = (right: number, down: number) => boolean;

/** Goes by the cells that tiles are drawn in, so that those falling together stay together. */
function linksAmong({ lattice, poses }: Board): (pose: Pose) => LinkTest {
  const keyOf = ({ tile }: Pose, x: number, y: number): string => `${typeOf(tile)} ${x} ${y}`;
  const keyNear = (pose: Pose, right: number, down: number): string => {
    const { x, y } = lattice.faceAt(pose);
    return keyOf(pose, x + right * lattice.pitch.width, y + down * lattice.pitch.height);
  };
  const playable = new Set(poses.filter((pose) => pose.isPlayable).map((pose) => keyNear(pose, 0, 0)));
  return (pose) => (right, down) => pose.isPlayable && playable.has(keyNear(pose, right, down));
}

function standingOf(pose: Pose, pointing: Pointing): Standing {
  if (!pose.isPlayable) return 'loose';
  return pointing.isInGroup(pose) ? 'pointed' : 'linked';
}

function glowing(paint: Paint, { size }: Pose): Paint {
  return { ...paint, face: tint(paint.face, (size - 1) * GLOW_PER_SIZE) };
}

/** The gap on a tile's right, filled in. It is open above or below only inside a block of four. */
function drawBridge(surface: CellSurface, gap: Box, paint: Paint, isLinked: LinkTest): void {
  const isOpen = (down: number): boolean => isLinked(0, down) && isLinked(1, down);
  if (isLinked(1, 0)) drawSlab(surface, gap, paint, { above: isOpen(-1), below: isOpen(1) });
}

export function drawBoard(surface: CellSurface, board: Board, pointing = NO_POINTING): void {
  const { lattice, poses } = board;
  const linksOf = linksAmong(board);
  const tiles = poses.map((pose) => {
    const standing = pointing.cursorOn(pose) ?? standingOf(pose, pointing);
    return { pose, standing, face: lattice.faceAt(pose), paint: glowing(paintOf(pose.tile, standing), pose) };
  });

  for (const { pose, face } of tiles) {
    const gap = { ...face, x: face.x + face.width, width: lattice.gap };
    drawBridge(surface, gap, paintOf(pose.tile, standingOf(pose, pointing)), linksOf(pose));
  }
  const written = tiles.map((tile) => {
    const { pose, face, paint } = tile;
    const isLinked = linksOf(pose);
    drawSlab(surface, face, paint, { above: isLinked(0, -1), below: isLinked(0, 1) });
    const columns = drawWriting(surface, face, pose.tile, board, paint);
    if (tile.standing === 'pointed') markGroupMember(surface, face, paint, columns);
    return { ...tile, columns };
  });

  // Last, since the cursor's marks may spill over a neighbour.
  for (const { standing, face, columns } of written) {
    if (standing === 'chosen' || standing === 'doomed') markCursor(surface, face, standing, columns);
  }
}
