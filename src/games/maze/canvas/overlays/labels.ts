// The words and the arrow that belong to things on the floor.
import { tagSprite } from '../../../../draw/canvas/cards.ts';
import { drawEdgeMarker } from '../../../../draw/canvas/edge-marker.ts';
import { shifted, sway } from '../../../../draw/canvas/layers.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { AMBER, CYAN, TEXT } from '../../../../draw/palette.ts';
import { clamp, contains, type Point } from '../../../../engine/geometry.ts';
import { distanceBetween } from '../../../../engine/heading.ts';
import { PROFESSORS } from '../../rules/professor-kinds.ts';
import { WAY_OUT } from '../sprites/marks.ts';
import { standing } from '../sprites/pictures.ts';
import { CROWN, type Stage, toPixels } from '../stage.ts';

/** A name stands so many pixels higher, clear of a guard's meter. */
const NAME_RISE = 4;

function tag(stage: Stage, text: string, colour: Colour, place: Point): void {
  const sprite = tagSprite(text, colour);
  const { x, y } = stage.toGlass(shifted(place, 0, -CROWN));
  const { bounds } = sprite;
  stage.glass.stamp(sprite, {
    x: clamp(x, -bounds.x, stage.glassSize.width + bounds.x),
    y: Math.max(y, -bounds.y),
  });
}

export function drawLabels(stage: Stage): void {
  const { phase, floor, student, lockedDoor, lecture } = stage.frame.state;
  if (phase === 'waiting') {
    for (const professor of floor.professors) {
      const place = toPixels(professor);
      if (!contains(stage.shown, place)) continue;
      tag(stage, PROFESSORS[professor.kind].name, TEXT, shifted(place, 0, -NAME_RISE));
    }
    tag(stage, 'Move to start the clock', CYAN, shifted(toPixels(student), 0, sway(stage, 1) - 1));
  }
  if (lockedDoor && !lecture) {
    const missing = lockedDoor.pieces - student.pieces;
    const place = toPixels({ x: lockedDoor.x, y: Math.min(lockedDoor.y, student.y) });
    tag(stage, `Locked: ${missing} more ${missing === 1 ? 'piece' : 'pieces'}`, AMBER, place);
  }
}

/** To the nearest exit, while none is on show. */
export function pointToExit(stage: Stage): void {
  const { floor, student } = stage.frame.state;
  if (floor.exits.some((exit) => contains(stage.shown, toPixels(exit)))) return;
  const nearest = floor.exits.reduce((best, exit) =>
    distanceBetween(student, exit) < distanceBetween(student, best) ? exit : best,
  );
  drawEdgeMarker(stage, toPixels(nearest), standing(WAY_OUT), PIXEL.e);
}
