import type { LoloEvent } from '../rules/events.ts';
import type { LoloState } from '../rules/state.ts';
import { Choreography } from './choreography.ts';
import type { Cue } from './cue.ts';
import { type Pose, restingPoses } from './pose.ts';

/** Before even the cues that open a move. */
const NOT_BEGUN = Number.NEGATIVE_INFINITY;
const FINISHED = Number.POSITIVE_INFINITY;

/** What to draw in one frame. */
export interface Showing {
  /** From back to front. While the board stands still it is one and the same array. */
  readonly poses: readonly Pose[];
  /** Each is given once. */
  readonly cues: readonly Cue[];
  readonly isMoving: boolean;
}

interface Clock {
  readonly state: LoloState;
  /** In seconds, since the last frame. */
  readonly elapsed: number;
  readonly reducedMotion: boolean;
}

/** Follows one run for a view of either host: where each tile is to be drawn, and when things happen. */
export class BoardMotion {
  private resting: readonly Pose[] | undefined;
  private move: Choreography | undefined;
  /** How far the move has been shown, in seconds. */
  private shown = NOT_BEGUN;
  /** Left over from a move that the next one cut short. */
  private overdue: readonly Cue[] = [];

  /** A move never waits for the one before: that one is finished at once. */
  step({ grid, minGroup }: LoloState, events: readonly LoloEvent[]): void {
    const after = restingPoses(grid, minGroup);
    this.overdue = this.move?.cuesBetween(this.shown, FINISHED) ?? [];
    // Until it has seen a board, it has nothing to move the tiles from.
    this.move = this.resting && new Choreography(this.resting, after, events);
    this.resting = after;
    this.shown = NOT_BEGUN;
  }

  /** Once a frame. With reduced motion the tiles are in their places at once, and the cues still come. */
  advance({ state, elapsed, reducedMotion }: Clock): Showing {
    this.resting ??= restingPoses(state.grid, state.minGroup);
    const { move, shown } = this;
    if (!move) return { poses: this.resting, cues: [], isMoving: false };

    this.shown = reducedMotion ? FINISHED : Math.max(0, shown) + elapsed;
    const cues = [...this.overdue, ...move.cuesBetween(shown, this.shown)];
    const isMoving = this.shown < move.seconds;
    this.overdue = [];
    if (!isMoving) this.move = undefined;
    return { poses: move.posesAt(this.shown), cues, isMoving };
  }
}
