// A professor who notices the student from out of sight is heard, and so must be shown too.
import { drawEdgeMarker } from '../../../../draw/canvas/edge-marker.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { contains } from '../../../../engine/geometry.ts';
import { PROFESSORS } from '../../rules/professor-kinds.ts';
import { ALARM } from '../sprites/marks.ts';
import { standing } from '../sprites/pictures.ts';
import type { Stage } from '../stage.ts';

/** One who chases from the start makes no sound of it, and is not given away. */
export function pointToPursuers(stage: Stage): void {
  for (const professor of stage.frame.state.floor.professors) {
    const isRoused = professor.mood === 'alert' || professor.mood === 'chasing';
    const place = stage.placeOf(professor);
    if (isRoused && PROFESSORS[professor.kind].alertTicks > 0 && !contains(stage.shown, place))
      drawEdgeMarker(stage, place, standing(ALARM), PIXEL.r);
  }
}
