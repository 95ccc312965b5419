import type { Camera } from '../../../draw/canvas/camera.ts';
import { approach } from '../../../draw/canvas/easing.ts';
import { Follower, scaleToFollow } from '../../../draw/canvas/follower.ts';
import { glassScaleFor } from '../../../draw/canvas/layers.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import type { Box, Point, Size } from '../../../engine/geometry.ts';
import { isSolid } from '../rules/plans/plan.ts';
import type { Floor } from '../rules/state.ts';
import { HEADINGS } from '../rules/ways.ts';
import { SIDE } from './school/survey.ts';
import type { MazeFrame } from './stage.ts';

/** In pixels. It swings over slowly, so that a winding corridor does not throw the picture about. */
const LOOK_AHEAD = { x: 34, y: 26, rate: 1.6 };
/** The page's clock covers so much of the glass, at the bottom and in the middle. */
export const PANEL = { width: 360, height: 68 };
/** Room for the head of somebody on the first row, and for a sign over it, in pixels. */
const HEADROOM = 24;

/** One floor's camera. It starts on the student. */
export class MazeCamera {
  private readonly follower = new Follower();
  private readonly lean = { ...ORIGIN };
  /** From the top of the first row that can be walked to the bottom of the last. */
  private readonly walked: { readonly top: number; readonly bottom: number };

  constructor(private readonly floor: Floor) {
    const isWalked = floor.plan.rows.map((row) => ![...row].every(isSolid));
    this.walked = { top: isWalked.indexOf(true) * SIDE, bottom: (isWalked.lastIndexOf(true) + 1) * SIDE };
  }

  follow(surface: Size, frame: MazeFrame, subject: Point): Camera {
    const { student, phase } = frame.state;
    const heading = phase === 'racing' && !frame.reducedMotion ? HEADINGS[student.facing] : ORIGIN;
    for (const axis of ['x', 'y'] as const) {
      const ahead = heading[axis] * LOOK_AHEAD[axis];
      if (student.isMoving)
        this.lean[axis] = approach(this.lean[axis], ahead, LOOK_AHEAD.rate, frame.elapsed);
    }
    const scale = scaleToFollow(surface, frame.isPreview);
    const covered = frame.isPreview ? 0 : (PANEL.height * glassScaleFor(scale)) / scale;
    const shot = { scale, subject, lean: this.lean, bounds: this.boundsAbove(covered) };
    return this.follower.follow(surface, shot, frame.elapsed);
  }

  private boundsAbove(covered: number): Box {
    const { columns, rows } = this.floor;
    const top = Math.min(0, this.walked.top - HEADROOM);
    const bottom = Math.max(rows * SIDE, this.walked.bottom + covered);
    return { x: 0, y: top, width: columns * SIDE, height: bottom - top };
  }
}
