import type { Collage } from '../../../draw/canvas/collage.ts';
import { easeOut, progressOf } from '../../../draw/canvas/easing.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { AMBER } from '../../../draw/palette.ts';
import { isNumbered } from '../look.ts';
import type { Pose } from '../motion/pose.ts';
import type { Layer, LoloFrame } from './layer.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { traySprite, wellSprite } from './sprites/tray.ts';
import { stampPiece } from './stamp-piece.ts';

/** Once the tiles have come down, the old links melt into the new over this long. */
const RELINK_SECONDS = 0.14;

interface Relinking {
  readonly leaving: readonly Piece[];
  readonly arriving: ReadonlySet<Piece>;
  age: number;
}

function describe(piece: Piece): string {
  return piece.map(({ tile, x, y, isPlayable }) => `${tile} ${x} ${y} ${isPlayable}`).join();
}

function missingFrom(others: readonly Piece[], pieces: readonly Piece[]): Piece[] {
  const known = new Set(others.map(describe));
  return pieces.filter((piece) => !known.has(describe(piece)));
}

/** The tray and its tiles. */
export class TileLayer implements Layer {
  private poses: readonly Pose[] = [];
  private pieces: readonly Piece[] = [];
  private wasMoving = false;
  private relinking: Relinking = { leaving: [], arriving: new Set(), age: 0 };

  draw(collage: Collage, frame: LoloFrame): void {
    const { state, scene, layout, isMoving, reducedMotion } = frame;
    if (frame.poses !== this.poses) this.regroup(frame);
    this.relinking.age += frame.elapsed;

    const { leaving, arriving, age } = this.relinking;
    const relinked = progressOf(age, 0, RELINK_SECONDS);
    const manner = { numbered: isNumbered(state.mode), seconds: reducedMotion ? undefined : frame.seconds };
    const stampTiles = (): void => {
      for (const piece of leaving) stampPiece(collage, piece, { ...manner, opacity: 1 - relinked ** 2 });
      for (const piece of this.pieces) {
        stampPiece(collage, piece, { ...manner, opacity: arriving.has(piece) ? easeOut(relinked) : 1 });
      }
    };

    // The host puts a frame of its own around a preview.
    if (frame.isPreview) collage.stamp(wellSprite(layout.board), ORIGIN);
    else collage.stamp(traySprite(layout.board, scene?.isArmed ? AMBER : undefined), ORIGIN);
    // Fresh tiles come out from under the tray's frame.
    if (isMoving) collage.within(layout.chute, stampTiles);
    else stampTiles();
  }

  private regroup({ poses, isMoving }: LoloFrame): void {
    const pieces = piecesOf(poses);
    const hasLanded = this.wasMoving && !isMoving;
    this.relinking = {
      leaving: hasLanded ? missingFrom(pieces, this.pieces) : [],
      arriving: new Set(hasLanded ? missingFrom(this.pieces, pieces) : []),
      age: 0,
    };
    this.poses = poses;
    this.pieces = pieces;
    this.wasMoving = isMoving;
  }
}
