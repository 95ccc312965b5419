import type { Camera } from '../../../draw/canvas/camera.ts';
import { approach } from '../../../draw/canvas/easing.ts';
import { Follower, scaleToFollow } from '../../../draw/canvas/follower.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import type { Box, Point, Size } from '../../../engine/geometry.ts';
import { isSolid } from '../rules/plans/plan.ts';
import type { Floor } from '../rules/state.ts';
import { HEADINGS } from '../rules/ways.ts';
import { SIDE } from './school/survey.ts';
import type { MazeFrame } from './stage.ts';

/** In pixels. It swings over slowly, so that a winding corridor does not throw the picture about. */
const LOOK_AHEAD = { x: 34, y: 26, rate: 1.6 };
/** Room for the head of somebody on the first row, and for a sign over it, in pixels. */
const HEADROOM = 24;

/** One floor's camera. It starts on the student. */
export class MazeCamera {
  private readonly follower = new Follower();
  private readonly lean = { ...ORIGIN };
  private readonly bounds: Box;

  constructor({ plan, columns, rows }: Floor) {
    const firstWalked = plan.rows.findIndex((row) => ![...row].every(isSolid));
    const top = Math.min(0, firstWalked * SIDE - HEADROOM);
    this.bounds = { x: 0, y: top, width: columns * SIDE, height: rows * SIDE - top };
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
    const shot = { scale, subject, lean: this.lean, bounds: this.bounds };
    return this.follower.follow(surface, shot, frame.elapsed);
  }
}
