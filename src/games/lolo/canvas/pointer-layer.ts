import type { Collage } from '../../../draw/canvas/collage.ts';
import { pulse } from '../../../draw/canvas/easing.ts';
import { type Sprite, scaled, turned } from '../../../draw/canvas/sprite.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, GREEN, TEXT, WHITE } from '../../../draw/palette.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { isNumbered, lookOf } from '../look.ts';
import { isAt, type Pose } from '../motion/pose.ts';
import { type PlacedTile, type Position, tileValue, typeOf } from '../rules/grid.ts';
import { type LegalJoin, previewJoin } from '../rules/preview.ts';
import { CELL, cellOf, centreOf, keptInField, placeOf } from './field.ts';
import type { Layer, LoloFrame } from './layer.ts';
import { cellsOf, type Piece, piecesOf } from './pieces.ts';
import { haloSprite } from './sprites/body.ts';
import { BOLT_SIGN } from './sprites/bolt.ts';
import { shortValue } from './sprites/face.ts';
import { BRACKETS, CHOSEN_RING, FAINT_RING, HINT_ARROW, pillSprite, TARGET } from './sprites/markers.ts';
import { stampPiece } from './stamp-piece.ts';

/** A pointed group rises so many rows, and brightens. */
const RAISED = { rows: 0.03, brightness: 0.16 };
const BECKON = { hertz: 1.4, nearest: 14, furthest: 26 };
const BADGE = { sprite: scaled(BOLT_SIGN, 0.4), x: 25, y: -23 };

/** What the player points at, and what the game points out. */
export class PointerLayer implements Layer {
  draw(collage: Collage, frame: LoloFrame): void {
    const { scene, state, isMoving } = frame;
    if (!scene || state.outcome !== 'unfinished') return;
    const { cursor, hint, isArmed, isKeyCursor } = scene;
    if (isArmed) {
      stampArmed(collage, frame, cursor);
    } else if (isMoving) {
      // The state is ahead of the tiles, so what it says of a place would not match them.
      if (cursor && isKeyCursor) collage.stamp(BRACKETS, placeOf(cursor));
    } else {
      if (hint) stampHintedGroup(collage, frame, hint);
      // On the hinted tile, the hint's own marks stand for the cursor.
      const isOnHint = hint && cursor && isAt(cellOf(cursor), hint);
      if (cursor && !isOnHint) stampPointed(collage, frame, cursor, isKeyCursor);
    }
    if (hint && !isMoving) stampHintArrow(collage, frame, hint);
  }
}

/** Every tile wears a bolt, since a finger has no cursor to show one. */
function stampArmed(collage: Collage, { poses }: LoloFrame, cursor: Position | null): void {
  for (const { x, y } of poses.filter((pose) => pose.y >= 0).map(centreOf)) {
    collage.stamp(BADGE.sprite, { x: x + BADGE.x, y: y + BADGE.y });
  }
  if (!cursor) return;
  collage.stamp(TARGET, placeOf(cursor));
  collage.stamp(BOLT_SIGN, placeOf(cursor));
  collage.stamp(BRACKETS, placeOf(cursor));
}

function raised(position: Position): Point {
  return { x: position.col, y: position.row - RAISED.rows };
}

function raisedPieces(group: readonly PlacedTile[]): Piece[] {
  return piecesOf(
    group.map((member): Pose => ({ ...raised(member), tile: member.tile, isPlayable: true, size: 1 })),
  );
}

function stampRaised(
  collage: Collage,
  { state }: LoloFrame,
  join: LegalJoin,
  line: Colour,
  opacity = 1,
): void {
  for (const piece of raisedPieces(join.group)) {
    const [first] = piece;
    const halo = haloSprite(cellsOf(piece), lookOf(typeOf(first.tile)).colour, line);
    collage.stamp(halo, centreOf(first), { opacity });
    stampPiece(collage, piece, { numbered: isNumbered(state.mode), brightness: RAISED.brightness });
  }
}

function stampPointed(collage: Collage, frame: LoloFrame, cursor: Position, isKeyCursor: boolean): void {
  const join = previewJoin(frame.state, cursor.row, cursor.col);
  if (join.isLegal) stampRaised(collage, frame, join, WHITE);
  else for (const member of join.group) collage.stamp(FAINT_RING, placeOf(member));
  if (isKeyCursor) collage.stamp(BRACKETS, placeOf(cursor));
  if (!join.isLegal) return;

  if (!isKeyCursor) collage.stamp(CHOSEN_RING, centreOf(raised(cursor)));
  const tag = scaled(tagOf(join), frame.layout.zoom);
  collage.stamp(tag, keptInField(frame.layout, tag.bounds, edgeAbove(join, cursor)));
}

/** A join that scores nothing says what it makes. */
function tagOf({ points, made, objective }: LegalJoin): Sprite {
  if (objective !== null) return pillSprite(`+${shortValue(points)} GOAL`, GREEN);
  return points > 0
    ? pillSprite(`+${shortValue(points)}`, AMBER)
    : pillSprite(`=${shortValue(tileValue(made))}`, TEXT);
}

/** The group's edge above the chosen tile: between tiles, where a tag hides no face. */
function edgeAbove({ group }: LegalJoin, { row, col }: Position): Point {
  let top = row;
  while (group.some((member) => member.col === col && member.row === top - 1)) top -= 1;
  return { x: (col + 0.5) * CELL, y: top * CELL };
}

function beckoning({ seconds, reducedMotion }: LoloFrame): number {
  return reducedMotion ? 1 : pulse(seconds, BECKON.hertz);
}

function stampHintedGroup(collage: Collage, frame: LoloFrame, hint: Position): void {
  const join = previewJoin(frame.state, hint.row, hint.col);
  if (!join.isLegal) return;
  stampRaised(collage, frame, join, AMBER, lerp(0.6, 1, beckoning(frame)));
  collage.stamp(CHOSEN_RING, centreOf(raised(hint)));
}

/** The top row has no room above it, so there the arrow points up from below. */
function stampHintArrow(collage: Collage, frame: LoloFrame, hint: Position): void {
  const { x, y } = centreOf(raised(hint));
  const gap = lerp(BECKON.furthest, BECKON.nearest, beckoning(frame));
  if (hint.row > 0) collage.stamp(HINT_ARROW, { x, y: y - gap });
  else collage.stamp(turned(HINT_ARROW, Math.PI, 2), { x, y: y + gap });
}
