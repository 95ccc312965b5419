// Lengths are in px unless a name says otherwise, and speeds in px a tick.
import { ticksIn } from '../../../engine/time.ts';
import { TILE } from './plans/plan.ts';

export { TILE };

export const STUDENT_SPEED = 2;
export const TICKS_PER_TILE = TILE / STUDENT_SPEED;
/** How far the student can stand from the middle of a corridor: one step. */
export const ELBOW_ROOM = 2;
/** How far from the middle of an opening a turn still slides into it: seven ticks early or late. */
export const TURN_REACH = 14;

/** A professor touches a student who is nearer than this, both across and down. */
export const TOUCH_REACH = 14;
/** How far to either side of its middle line a professor's sight reaches: one corridor in all. */
export const SIGHT_HALF_WIDTH = TILE / 2;
export const LECTURE_TICKS = ticksIn(3);
export const SAFETY_TICKS = ticksIn(2);
/** How long a professor reels from a pencil that was not the last. */
export const STUN_TICKS = ticksIn(1);

/** The student begins every floor with this many. */
export const PENCILS = 2;
export const PENCIL_SPEED = 6;
export const PENCIL_RANGE = 10 * TILE;
/** A pencil hits a professor who is nearer than this, both across and down. */
export const PENCIL_REACH = 14;
/** A pencil that hits spins in the air for this long, so a close throw costs either a wait or the pencil. */
export const TUMBLE_TICKS = ticksIn(1.5);

export const MILLISECONDS_PER_POINT = 1000;
export const REPORT_TICKS = ticksIn(3);

/** How far the student sees to either side, and up and down, with the lights on: about a screen. */
export const VIEW_TILES = { across: 13, down: 6 };
/** The radius of the student's torchlight. */
export const TORCH_TILES = 4;
