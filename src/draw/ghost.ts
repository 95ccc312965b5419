// What the ghost of a recorded run is like in every game, on either host.
import type { Point } from '../engine/geometry.ts';
import { distanceBetween } from '../engine/heading.ts';
import type { Colour } from './colour.ts';

export const GHOST_COLOUR: Colour = 0x9fe3f2;
export const GHOST_NAME = 'Ghost';

export interface GhostPose extends Readonly<Point> {
  /** Of its last move. */
  readonly heading: Readonly<Point>;
  readonly isMoving: boolean;
  /** Whether it is far enough from the player to wear its name, which would otherwise seem to be theirs. */
  readonly isApart: boolean;
}

interface Sighting {
  readonly ghost?: Readonly<Point> | undefined;
  readonly elapsed: number;
}

const AT_FIRST = { heading: { x: 1, y: 0 }, isMoving: false };

/** A view is told only where the ghost is. This works out from frame to frame how it walks. */
export class GhostTracker {
  private pose: GhostPose | undefined;

  /** `nameGap` is in the units of the field. */
  constructor(private readonly nameGap: number) {}

  /** Once a frame. */
  follow({ ghost, elapsed }: Sighting, player: Point): GhostPose | undefined {
    this.pose = ghost && {
      ...this.gaitTo(ghost, elapsed),
      x: ghost.x,
      y: ghost.y,
      isApart: distanceBetween(ghost, player) >= this.nameGap,
    };
    return this.pose;
  }

  private gaitTo({ x, y }: Point, elapsed: number): Pick<GhostPose, 'heading' | 'isMoving'> {
    const { pose } = this;
    if (!pose || elapsed === 0) return pose ?? AT_FIRST;
    const isMoving = x !== pose.x || y !== pose.y;
    return { isMoving, heading: isMoving ? { x: x - pose.x, y: y - pose.y } : pose.heading };
  }
}
