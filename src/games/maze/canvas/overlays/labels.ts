// The words that belong to things on the floor.
import { grown } from '../../../../draw/canvas/areas.ts';
import { tagSprite } from '../../../../draw/canvas/cards.ts';
import { shifted, sway } from '../../../../draw/canvas/layers.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { AMBER, CYAN, TEXT } from '../../../../draw/palette.ts';
import { clamp, contains, type Point } from '../../../../engine/geometry.ts';
import { PROFESSORS } from '../../rules/professor-kinds.ts';
import { CROWN, type Stage, toPixels } from '../stage.ts';

/** A name stands so many pixels higher, clear of a guard's meter. */
const NAME_RISE = 4;
/** Nearer than so many pixels to an edge, a name would cover its owner. */
const NAME_ROOM = 24;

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
      if (!contains(grown(stage.shown, -NAME_ROOM), place)) continue;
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
