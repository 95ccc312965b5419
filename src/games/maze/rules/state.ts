// Places are the centres of things, in px. A tile is an index, row by row.
import type { GameState } from '../../../engine/game.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { Powered } from '../../../engine/power-ups.ts';
import type { Grade } from './grades.ts';
import type { ItemKind } from './item-kinds.ts';
import type { Plan } from './plans/plan.ts';
import type { ProfessorKind } from './professor-kinds.ts';
import type { Way } from './ways.ts';

export type ModeId = 'classic' | 'semester' | 'random';

/** Every floor waits for the first move. The clock runs only in a race. */
export type Phase = 'waiting' | 'racing' | 'report' | 'finished';

export type EffectId = 'lecture' | 'safety';

export interface Student extends Point, Powered<EffectId> {
  facing: Way;
  /** Whether the last tick was a step. */
  isMoving: boolean;
  pencils: number;
  /** Those found on this floor. A door does not use them up. */
  pieces: number;
}

export type Mood = 'calm' | 'alert' | 'chasing' | 'lecturing' | 'returning' | 'defeated';

/** A strip one corridor wide, from the professor's centre to the first wall. */
export interface Sight {
  heading: Readonly<Point>;
  /** 0 while the professor is lecturing, stunned or defeated. */
  length: number;
}

export interface Professor extends Point {
  /** The index in the floor's list, which a defeated professor stays in. */
  readonly id: number;
  readonly kind: ProfessorKind;
  readonly home: number;
  facing: Way;
  isMoving: boolean;
  mood: Mood;
  /** Since the mood began. */
  moodTicks: number;
  readonly sight: Sight;
  /** Until a professor who is standing looks another way, or walks on. */
  turnTicks: number;
  /** Until a chase is given up. */
  patienceTicks: number;
  /** For how long running has been heard, up to `HEARD_AFTER_TICKS`. */
  heardTicks: number;
  stunTicks: number;
  /** How many more pencils it takes. */
  hitsLeft: number;
  /** The tiles still to walk to, the next one last. */
  route: number[];
  /** The tiles walked since home, which comes first: the way back. */
  trail: number[];
  /** A patroller's tiles, from one end to the other. Empty for the rest. */
  readonly round: readonly number[];
}

export interface Item extends Readonly<Point> {
  readonly kind: ItemKind;
  readonly tile: number;
}

export interface Pencil extends Point {
  readonly way: Way;
  /** Otherwise it is in the middle of a tile. */
  isFlying: boolean;
  /** In px. */
  flown: number;
  /** After a hit: how long until it comes down and can be picked up. */
  tumbleTicks: number;
}

export interface Door extends Readonly<Point> {
  readonly tile: number;
  /** How many pieces open it. */
  readonly pieces: number;
  isOpen: boolean;
}

export interface Lecture {
  /** The professor's `id`. */
  readonly professor: number;
  readonly kind: ProfessorKind;
  /** For `lectureLine`. */
  readonly line: number;
}

export interface Floor {
  /** From 1. */
  readonly number: number;
  /** As it was drawn. What has since been taken, opened or moved is in the lists below. */
  readonly plan: Plan;
  readonly columns: number;
  readonly rows: number;
  readonly parTicks: number;
  readonly exits: readonly Readonly<Point>[];
  readonly doors: readonly Door[];
  readonly professors: readonly Professor[];
  /** Those still lying about, puzzle pieces among them. */
  readonly items: Item[];
  /** Those thrown and not picked up again. */
  readonly pencils: Pencil[];
  /** How many puzzle pieces there were at first. */
  readonly pieceCount: number;
  /** A bit for each tile: ask `isSeen`. */
  readonly seen: number[];
  /** How many tiles have been seen, so that a view knows when to draw its map again. */
  seenCount: number;
  /** This floor's share of the clock, of the score and of the lectures. */
  clockTicks: number;
  points: number;
  lectures: number;
}

/** The report card of a finished floor. */
export interface Report {
  readonly floor: number;
  readonly name: string;
  readonly ticks: number;
  readonly points: number;
  readonly lectures: number;
  readonly parTicks: number;
  /** For the time less the points, against par. */
  readonly grade: Grade;
}

export interface MazeState extends GameState {
  readonly mode: ModeId;
  readonly seed: number;
  /** People's own plans. Empty in the built-in game. */
  readonly ownPlans: readonly Plan[];
  readonly floorCount: number;
  floor: Floor;
  student: Student;
  phase: Phase;
  /** Since the phase began. */
  phaseTicks: number;
  /** The time on the clock, over all floors. */
  clockTicks: number;
  /** The points. */
  score: number;
  /** The one being given. */
  lecture: Lecture | null;
  /** The door that the student stands beside with too few pieces. */
  lockedDoor: Door | null;
  /** In the `report` phase, the last is on show. */
  readonly reports: Report[];
}
