// What the student and the professors have in common.
import { progressOf } from '../../../../draw/canvas/easing.ts';
import { shifted } from '../../../../draw/canvas/layers.ts';
import { shadowSprite } from '../../../../draw/canvas/pixel-marks.ts';
import type { Sheet } from '../../../../draw/canvas/stamper.ts';
import type { Grid } from '../../../../draw/letter-grid.ts';
import { frameAt } from '../../../../draw/reel.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { timerOf } from '../../../../engine/power-ups.ts';
import type { Student } from '../../rules/state.ts';
import type { Costume } from '../sprites/costume.ts';
import { standing } from '../sprites/pictures.ts';
import { posesOf } from '../sprites/poses.ts';
import { FOOT, pixelsIn, type Stage } from '../stage.ts';

type Walker = Pick<Student, 'x' | 'y' | 'facing' | 'isMoving'>;

const BODY_WIDTH = 14;
/** A frame of the walk lasts so many px, so that feet keep pace with the floor at any speed. */
const STRIDE = 11;
const BLINK = { everySeconds: 3.1, seconds: 0.12 };
/** In a lecture the two step back until they are so many pixels apart, which takes so many ticks. */
const STAND_OFF = { gap: 17, ticks: 8 };

/** Anybody, in any pose, with a shadow. `place` is their centre. */
export function drawPerson(sheet: Sheet, pose: Grid, place: Point, { lift = 0, opacity = 1 } = {}): void {
  sheet.stamp(shadowSprite(BODY_WIDTH), shifted(place, -1, FOOT), { opacity });
  sheet.stamp(standing(pose), shifted(place, 0, FOOT - lift), { opacity });
}

/** Standing or walking. */
export function gaitOf(stage: Stage, costume: Costume, walker: Walker): Grid {
  const bearing = posesOf(costume)[walker.facing];
  if (walker.isMoving) return frameAt(bearing.walk, (walker.x + walker.y) / STRIDE);
  const isBlinking = (stage.idleSeconds + walker.x) % BLINK.everySeconds < BLINK.seconds;
  return isBlinking && !stage.frame.reducedMotion ? bearing.blink : bearing.stand;
}

/** How far to the right of the rules' place a lecturer is drawn, and the student to the left: there they overlap. */
export function standOff({ frame: { state } }: Stage): number {
  const timer = timerOf(state.student, 'lecture');
  const lecturer = state.lecture && state.floor.professors[state.lecture.professor];
  if (!timer || !lecturer) return 0;
  const across = pixelsIn(lecturer.x - state.student.x);
  if (pixelsIn(Math.abs(lecturer.y - state.student.y)) >= STAND_OFF.gap) return 0;
  const eased = progressOf(Math.min(timer.ticksLeft, timer.ticksTotal - timer.ticksLeft), 0, STAND_OFF.ticks);
  return (eased * (Math.sign(across) || 1) * Math.max(0, STAND_OFF.gap - Math.abs(across))) / 2;
}
