import type { Point } from '../../../../engine/geometry.ts';
import { exitSignsOf } from '../../goals.ts';
import { isNear, type Stage, toPixels } from '../stage.ts';
import { drawLockedDoor } from './door.ts';
import { professorOn } from './professor.ts';
import { studentOn } from './student.ts';
import { drawExitGlow, itemOn, pencilOn } from './things.ts';

/** All that lies or stands on the floor, from back to front. */
export function drawActors(stage: Stage): void {
  const { plan, doors, items, pencils, professors } = stage.frame.state.floor;
  const isShown = (thing: Point): boolean => isNear(stage, toPixels(thing));
  for (const exit of exitSignsOf(plan).filter(isShown)) drawExitGlow(stage, toPixels(exit));
  for (const door of doors.filter(isShown)) {
    if (!door.isOpen) drawLockedDoor(stage, toPixels(door), door.pieces);
  }
  const cast = [
    studentOn(stage),
    ...items.filter(isShown).map((item) => itemOn(stage, item)),
    ...pencils.filter(isShown).map((pencil) => pencilOn(stage, pencil)),
    ...professors.filter(isShown).map((professor) => professorOn(stage, professor)),
  ];
  for (const actor of cast.sort((one, other) => one.y - other.y)) actor.draw();
}
