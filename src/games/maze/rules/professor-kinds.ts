import { ticksIn } from '../../../engine/time.ts';
import type { ProfessorKind } from './plans/plan.ts';
import { TILE } from './tuning.ts';

export type { ProfessorKind };

/** Lengths are in px, and speeds in px a tick. */
export interface ProfessorRow {
  readonly name: string;
  /** What a player has to learn, in a line. */
  readonly habit: string;
  /** On a round, or on the way home. */
  readonly walkSpeed: number;
  readonly chaseSpeed: number;
  readonly sightLength: number;
  /** The radius within which footsteps and pencils are heard, through walls. */
  readonly earshot: number;
  /** How long the professor is alert before acting: the student's chance to get away. */
  readonly alertTicks: number;
  /** How long a standing professor looks each way. */
  readonly beatTicks: number;
  /** How far from home a round, a chase or a dash goes. */
  readonly rangeTiles: number;
  /** Without it, the student can squeeze past. */
  readonly catchesByTouch: boolean;
  readonly pencilsToDefeat: number;
  readonly lectures: readonly string[];
}

export const PROFESSORS: Readonly<Record<ProfessorKind, ProfessorRow>> = {
  patroller: {
    name: 'Dr. Pace',
    habit: 'Walks a fixed round. Let him pass from a side turning.',
    walkSpeed: 1,
    chaseSpeed: 1,
    sightLength: 3 * TILE,
    earshot: 0,
    alertTicks: ticksIn(0.6),
    beatTicks: ticksIn(0.5),
    rangeTiles: 6,
    catchesByTouch: true,
    pencilsToDefeat: 1,
    lectures: [
      'Speed is distance over detention.',
      'A body in motion shall now be at rest.',
      'This reminds me of my thesis...',
      'Show your working. And your hall pass.',
    ],
  },
  chaser: {
    name: 'Prof. Hawk',
    habit: 'Chases on sight, but you are faster. Lose him round a loop.',
    walkSpeed: 1,
    chaseSpeed: 1.75,
    sightLength: 6 * TILE,
    earshot: 0,
    alertTicks: ticksIn(0.4),
    beatTicks: ticksIn(2),
    rangeTiles: 16,
    catchesByTouch: true,
    pencilsToDefeat: 1,
    lectures: [
      'Your essay was due on Tuesday!',
      'Nobody outruns a deadline.',
      'I never forget an empty seat.',
      'A pop quiz, just for you!',
    ],
  },
  guard: {
    name: 'Ms. Ward',
    habit: 'Looks one way, then the other. Slip past her as she turns.',
    walkSpeed: 0,
    chaseSpeed: 0,
    sightLength: 4 * TILE,
    earshot: 0,
    alertTicks: ticksIn(0.45),
    beatTicks: ticksIn(1.5),
    rangeTiles: 0,
    catchesByTouch: false,
    pencilsToDefeat: 1,
    lectures: [
      'No running in MY corridor!',
      'That pass is a sweet wrapper.',
      'Rule 41: tuck in that shirt.',
      'I measured. You were speeding.',
    ],
  },
  coach: {
    name: 'Coach Rush',
    habit: 'Whistles, then dashes in a straight line. Step aside.',
    walkSpeed: 1,
    chaseSpeed: 4,
    sightLength: 7 * TILE,
    earshot: 0,
    alertTicks: ticksIn(0.75),
    beatTicks: ticksIn(2),
    rangeTiles: 12,
    catchesByTouch: true,
    pencilsToDefeat: 1,
    lectures: [
      'Drop and give me twenty!',
      'You call that a sprint?',
      'Knees up! Elbows in!',
      'Forgot your kit again, did you?',
    ],
  },
  librarian: {
    name: 'Mr. Hush',
    habit: 'Hears running and pencils through walls, and goes to look. Pause often.',
    walkSpeed: 1,
    chaseSpeed: 1.5,
    sightLength: 2 * TILE,
    earshot: 5 * TILE,
    alertTicks: ticksIn(0.5),
    beatTicks: ticksIn(1.5),
    rangeTiles: 20,
    catchesByTouch: true,
    pencilsToDefeat: 1,
    lectures: [
      'Shhhhhhhhhhhhhh.',
      'Your book is nine years overdue.',
      'Indoor feet, if you please.',
      'I shall file you under Noise.',
    ],
  },
  dean: {
    name: 'The Dean',
    habit: 'Slow, but always knows where you are. Only a second hit defeats him.',
    walkSpeed: 0.75,
    chaseSpeed: 0.75,
    sightLength: 2 * TILE,
    earshot: 0,
    alertTicks: 0,
    beatTicks: ticksIn(1),
    rangeTiles: 0,
    catchesByTouch: true,
    pencilsToDefeat: 2,
    lectures: [
      'This goes on your permanent record.',
      'I am not angry. I am disappointed.',
      'In my day, the maze was uphill.',
      'My office. Well, right here will do.',
    ],
  },
};

/** How long the student can run within earshot before being heard. */
export const HEARD_AFTER_TICKS = ticksIn(1);
/** How long a chase goes on after the student was last seen. */
export const PATIENCE_TICKS = ticksIn(2.5);

export function lectureLine(kind: ProfessorKind, line: number): string {
  return PROFESSORS[kind].lectures[line] ?? '';
}
