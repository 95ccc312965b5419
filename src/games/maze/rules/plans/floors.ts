// What the generator is asked for.
import type { Range } from '../../../../engine/game.ts';
import type { LookId, ProfessorKind } from './plan.ts';

/** In cells: a cell is a tile of corridor, with a tile of wall between it and the next. */
export interface Size {
  readonly across: number;
  readonly down: number;
}

export interface Design {
  readonly look: LookId;
  readonly isDark: boolean;
  readonly size: Size;
  /** Of the shortest route. It makes each floor longer than the last, and no seed a gift. */
  readonly steps: Range;
  /** The floor is a row of wings with one door between each two. This is the pieces hidden before each door. */
  readonly pieces: readonly number[];
  /** In the order in which the student meets them. */
  readonly professors: readonly ProfessorKind[];
}

/** Each floor brings in one new thing or two, and shows a new professor first. */
export const SEMESTER_FLOORS: readonly Design[] = [
  {
    look: 'halls',
    isDark: false,
    size: { across: 13, down: 7 },
    steps: { min: 52, max: 80 },
    pieces: [],
    professors: ['patroller', 'guard'],
  },
  {
    look: 'library',
    isDark: false,
    size: { across: 17, down: 9 },
    steps: { min: 88, max: 120 },
    pieces: [1],
    professors: ['librarian', 'guard', 'patroller'],
  },
  {
    look: 'laboratories',
    isDark: false,
    size: { across: 20, down: 11 },
    steps: { min: 128, max: 168 },
    pieces: [2],
    professors: ['chaser', 'patroller', 'guard', 'librarian', 'patroller'],
  },
  {
    look: 'gym',
    isDark: false,
    size: { across: 24, down: 13 },
    steps: { min: 176, max: 216 },
    pieces: [1, 2],
    professors: ['coach', 'guard', 'chaser', 'patroller', 'coach', 'librarian'],
  },
  {
    look: 'basement',
    isDark: true,
    size: { across: 27, down: 15 },
    steps: { min: 218, max: 260 },
    pieces: [1, 2],
    professors: ['patroller', 'guard', 'chaser', 'librarian', 'coach', 'patroller', 'dean'],
  },
];

/** Random's floor, in whichever look. */
export const RANDOM_FLOOR: Omit<Design, 'look'> = {
  isDark: false,
  size: { across: 20, down: 11 },
  steps: { min: 112, max: 160 },
  pieces: [1],
  professors: ['patroller', 'chaser', 'guard', 'coach'],
};
