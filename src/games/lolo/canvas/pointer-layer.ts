import type { Collage } from '../../../draw/canvas/collage.ts';
import { pulse } from '../../../draw/canvas/easing.ts';
import { type Sprite, scaled, turned } from '../../../draw/canvas/sprite.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, GREEN, TEXT, WHITE } from '../../../draw/palette.ts';
import { clamp, lerp, type Point } from '../../../engine/geometry.ts';
import { isNumbered, lookOf } from '../look.ts';
import type { Pose } from '../motion/pose.ts';
import { type PlacedTile, type Position, tileValue, typeOf } from '../rules/grid.ts';
import { type LegalJoin, previewJoin } from '../rules/preview.ts';
import { CELL, cellOf, centreOf, type Layout, placeOf } from './field.ts';
import type { Layer, LoloFrame } from './layer.ts';
import { cellsOf, type Piece, piecesOf } from './pieces.ts';
import { haloSprite } from './sprites/body.ts';
import { BOLT_SIGN } from './sprites/bolt.ts';
import { shortValue } from './sprites/face.ts';
import { bracketsSprite, CHOSEN_RING, FAINT_RING, HINT_ARROW, TARGET, tagSprite } from './sprites/markers.ts';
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

    if (isArmed) stampArmed(collage, frame, cursor);
    // The state is ahead of tiles that still move, so what it says of a place would not match them.
    if (hint && !isMoving && !isArmed) stampHintedGroup(collage, frame, hint);
    if (cursor && !isMoving && !isArmed) stampPointed(collage, frame, cursor);
    if (cursor && (isKeyCursor || isArmed)) collage.stamp(bracketsSprite(AMBER), placeOf(cursor));
    if (cursor && !isMoving && !isArmed) stampTag(collage, frame, cursor);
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

function stampPointed(collage: Collage, frame: LoloFrame, cursor: Position): void {
  const join = previewJoin(frame.state, cursor.row, cursor.col);
  if (!join.isLegal) {
    for (const member of join.group) collage.stamp(FAINT_RING, placeOf(member));
    return;
  }
  stampRaised(collage, frame, join, WHITE);
  collage.stamp(CHOSEN_RING, centreOf(raised(cursor)));
}

/** A join that scores nothing says what it makes. */
function tagOf({ points, made, objective }: LegalJoin): Sprite {
  if (objective !== null) return tagSprite(`+${shortValue(points)} GOAL`, GREEN);
  return points > 0
    ? tagSprite(`+${shortValue(points)}`, AMBER)
    : tagSprite(`=${shortValue(tileValue(made))}`, TEXT);
}

/** On the group's edge above the chosen tile: between tiles, where it hides no face. */
function tagPlace({ group }: LegalJoin, cursor: Position, { bounds }: Sprite, { field }: Layout): Point {
  let { row } = cursor;
  while (group.some((member) => member.col === cursor.col && member.row === row - 1)) row -= 1;
  const { x, y } = centreOf({ ...cellOf(cursor), y: row });
  return {
    x: clamp(x, field.x - bounds.x, field.x + field.width + bounds.x),
    y: Math.max(y - CELL / 2 - 6, field.y - bounds.y),
  };
}

function stampTag(collage: Collage, { state, layout }: LoloFrame, cursor: Position): void {
  const join = previewJoin(state, cursor.row, cursor.col);
  if (!join.isLegal) return;
  const tag = scaled(tagOf(join), layout.zoom);
  collage.stamp(tag, tagPlace(join, cursor, tag, layout));
}

function beckoning({ seconds, reducedMotion }: LoloFrame): number {
  return reducedMotion ? 1 : pulse(seconds, BECKON.hertz);
}

function stampHintedGroup(collage: Collage, frame: LoloFrame, hint: Position): void {
  const join = previewJoin(frame.state, hint.row, hint.col);
  if (join.isLegal) stampRaised(collage, frame, join, AMBER, lerp(0.45, 1, beckoning(frame)));
}

/** The top row has no room above it, so there the arrow points up from below. */
function stampHintArrow(collage: Collage, frame: LoloFrame, hint: Position): void {
  const { x, y } = centreOf(raised(hint));
  const gap = lerp(BECKON.furthest, BECKON.nearest, beckoning(frame));
  collage.stamp(CHOSEN_RING, { x, y });
  if (hint.row > 0) collage.stamp(HINT_ARROW, { x, y: y - gap });
  else collage.stamp(turned(HINT_ARROW, Math.PI, 2), { x, y: y + gap });
}
