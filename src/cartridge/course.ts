import type { Picture } from './picture.ts';

/** One level of a course, as the player chooses among them. */
export interface CourseLevel {
  /** What it is counted as: "9", or "Boss". */
  readonly label: string;
  readonly name: string;
  /** Empty for our own. */
  readonly author: string;
  /** Why play passes over it, if it does: "Nothing to break". */
  readonly skipped?: string | undefined;
  /** How it looks at its start. A course may have thousands, so this is asked only of those on show. */
  picture(): Picture;
}

/** Levels that are played in order, and that a run may also begin part-way through. */
export interface Course<State = unknown> {
  /** The mode's option that says where a run begins, counting `levels` from 1. */
  readonly option: string;
  readonly levels: readonly CourseLevel[];
  /** Whether a level stays hidden until a run has reached it. */
  readonly isGated: boolean;
  /** The level that a run is on, counted from 1; one more than the last once that is cleared. */
  reachedIn(state: State): number;
}
