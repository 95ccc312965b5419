import type { Point } from '../../../engine/geometry.ts';
import type { ItemKind } from './item-kinds.ts';
import type { ProfessorKind } from './professor-kinds.ts';
import type { Report } from './state.ts';
import type { Way } from './ways.ts';

type At = Readonly<Point>;

/** At the professor's place. */
export interface OfProfessor extends At {
  readonly professor: number;
  readonly kind: ProfessorKind;
}

export type MazeEvent =
  /** The first move on a floor. */
  | { readonly type: 'clock-started' }
  /** The student has come to another tile. */
  | ({ readonly type: 'footstep'; readonly way: Way } & At)
  /** The student was running, and a wall is in the way. */
  | ({ readonly type: 'bumped'; readonly way: Way } & At)
  | ({ readonly type: 'item-taken'; readonly kind: ItemKind; readonly points: number } & At)
  | ({ readonly type: 'door-opened' } & At)
  | ({ readonly type: 'door-locked'; readonly missing: number } & At)
  | ({ readonly type: 'pencil-thrown'; readonly way: Way } & At)
  | ({ readonly type: 'pencil-landed' } & At)
  | ({ readonly type: 'pencil-taken' } & At)
  /** A throw with nothing to throw. */
  | { readonly type: 'no-pencil' }
  /** The student has been seen or heard. The coach's alert is his whistle. */
  | ({ readonly type: 'alerted' } & OfProfessor)
  | ({ readonly type: 'chase-started' } & OfProfessor)
  | ({ readonly type: 'gave-up' } & OfProfessor)
  /** A standing professor now looks another way. */
  | ({ readonly type: 'professor-turned' } & OfProfessor)
  /** Hit by a pencil that was not the last. */
  | ({ readonly type: 'professor-stunned' } & OfProfessor)
  | ({ readonly type: 'professor-defeated' } & OfProfessor)
  | ({ readonly type: 'caught'; readonly line: number } & OfProfessor)
  | { readonly type: 'lecture-ended' }
  | { readonly type: 'safety-ended' }
  /** At the exit. The last floor's ends the run. */
  | ({ readonly type: 'floor-finished'; readonly report: Report; readonly isLast: boolean } & At)
  /** Every floor after the first. */
  | { readonly type: 'floor-started'; readonly floor: number };

export type Emit = (event: MazeEvent) => void;
