// Everything in the school, from the back.
import type { GhostPose } from '../../../draw/ghost.ts';
import { goalsOf, placeOfTile } from '../goals.ts';
import type { Floor, Student } from '../rules/state.ts';
import { drawGhost, drawMood, drawProfessor, standingClear } from './people.ts';
import { drawDarkness, isKnown } from './school/darkness.ts';
import type { School } from './school/school.ts';
import { drawEarshot, drawSight } from './senses.ts';
import type { Stage } from './stage.ts';
import { drawDoor, drawExit, drawGoalFloor, drawItem, drawPencil } from './things.ts';

interface Runners {
  readonly student: Student;
  readonly ghost: GhostPose | undefined;
}

/** All but the student, who is drawn over whatever else is shown. */
export function drawField(stage: Stage, school: School, floor: Floor, { student, ghost }: Runners): void {
  const professors = floor.professors.map((professor) => standingClear(professor, student));
  school.draw(stage.surface, stage.projection.corner);
  if (floor.plan.isDark) drawDarkness(stage, school, floor, student);
  for (const professor of professors) drawSight(stage, school, professor);
  for (const professor of professors) drawEarshot(stage, school, professor);
  if (ghost && isKnown(floor, ghost)) drawGhost(stage, ghost);
  for (const door of floor.doors) if (isKnown(floor, door)) drawDoor(stage, door);
  // An exit sign has a battery of its own.
  for (const { tiles, middle } of goalsOf(floor.plan)) {
    for (const tile of tiles) drawGoalFloor(stage, placeOfTile(tile));
    drawExit(stage, placeOfTile(middle));
  }
  for (const item of floor.items) if (isKnown(floor, item)) drawItem(stage, item.kind, item);
  for (const professor of professors.toSorted((a, b) => a.y - b.y)) drawProfessor(stage, professor);
  for (const pencil of floor.pencils) drawPencil(stage, pencil);
  for (const professor of professors) drawMood(stage, professor);
}
